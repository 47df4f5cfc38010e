import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const pt: OffensiveLabels = {
  cuss: ['cuss/pt', 'cuss/pt-pt'],
  roots: anyOf`${BORROWED} merd[aio] ^caralh ^f[ou]d[aeioê] ^put(a|o|as|os|inh[ao]s?|arias?|eiros?|edo|ona)$
    ^b[ou]cet ^punhet ^porn[oôó] ^prost[ií](tu|bul) ^ped[oó]fil ^pederast ^er[oó]ti[cs] ^sodom ^fornic ^cuz[aãõi]
    ^sexua[li] ^baba[cq] ^escrot ^estupr ^bund(?!ist) ^bichon ^c[ou]lh(ão|ões)$ ^peit(ão|ões|inh|ud) ^peid
    ^cag(?!ui) ^mij[aoeã] ^ninfoman ^genit[aá][li] ^test[ií]cul ^masoquis ^pervert ^incest ^nazi ^concubin ^lasciv
    ^luxúri ^cafet(ão|ões|ina) ^sacan ^vadia(s|zinhas?)?$ ^boiol ^viad(?!ut) ^prom[ií]scu ^pubian ^tes(ão|ud)
    ^travest ^trepad(a|inha)s?$`,
  also: `afeminado anal boquete bordel cabrão calcinha chulo clamídia clitóris cornudo crioulo erecção ereção
    esperma excremento fetiche fufa gonorreia gostosona herpes hímen mamilo maricas maricão meretriz mongoloide
    mulato negão nádega orgia piça prepúcio preservativo proxeneta pénis púbis rameira sapatão sexo sexy stripper
    suruba sémen sêmen sífilis teta topless transa traveco trepar violador violar virgindade vulva xoxota`,
  innocent: `aborto amador anais aranha ariano bagos besta bissexual broche burra burro cachorra cassete cerveja
    cocaína comer consolo desgraça frango grelho heroína inferno lésbica macaca mama mané pau pinto rapariga
    recalcada recalcado saco sexismo sexista sexistas torneira transe transes`,
  endings: { ar: 'ado ada' },
};
