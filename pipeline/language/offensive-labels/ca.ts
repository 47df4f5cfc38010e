import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const ca: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} merd ^put(a|es|o|os|ada|ades|eta|etes|ot|ota|ejar)$ ^(a|des)?collon ^cabr(ó|on)
    ^maric(ó|on|a$) ^gilipoll ^foll(ar|at|ad|ant|av|em|eu|en|o$|aré|aria) ^cag[aou] ^pix[aoeu](?!l|tint) ^cardar
    ^porno ^prost[ií](tu|bul) ^ped[oò]fil ^pederast ^er[oò]ti[cqs] ^fornic ^sodom ^sexual ^sex[iy]s?$ ^testic[lu]
    ^pervert ^incest ^nazi ^violador ^proxenet ^nimf[oò]man ^masoquis ^luxúri ^lasciv ^concubin ^malparit ^malparid
    ^bagass ^meuc(a|ques)$ ^fotud ^card(àv|av|em$|eu$) ^cul(às|et|ot) ^punyet ^virginitat`,
  also: `anal anus bastard bordell capullo carall clítoris coit condó cony cretí cul erecció escrot esperma
    fel·lació fotre fotut gilipolles herpes hòstia idiota imbècil joder mamada mamella mariconada mugró negrata
    orgia penis polla preservatiu semen sexe subnormal sífilis teta titola verga vibrador violació violada violar
    violat vulva xona`,
  innocent: 'cigala cigales foll folla folls viola violes violi violin',
};
