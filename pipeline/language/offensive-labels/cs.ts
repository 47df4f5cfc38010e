import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const cs: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} kurv ^kurev (?<!s)mrd ^(vy|za|po|o|pro|do|roz|u)?jeb ^p[ií]č[aeiuoík] ^kund ^kokot
    ^č[uůú]r[aá][kc] prdel ^hov(n|en$|ínk) ^(po|na|vy|za|pro|u|se|roz|pře|do)?sr(a[tlč]|an(?!d)|á[tčn])
    ^(po|na|vy|pro|ne)?ser(u|e|eš|ou|te|em|eme|ete)?$ ^(vy|po|na)?chc[aá][ltn] ^(vy|o|za|pro)?šuk ^(vy|o|za)?šoust
    ^(vy|o)?prc[aá] ^děvk ^děvek ^šlapk ^čubk ^cour(a|y|o|u|ou)$ ^hajzl ^buz(n|er[ao]n|ík) ^teplouš ^negr ^cikán
    ^nacis ^nácek ^náck ^debil ^kret[eé]n ^idiot ^zmetek ^zmetk ^parchant ^sviň ^svin[ěi]$ ^nadržen ^kozatá ^ceck
    ^cecek ^sex(?!is|t) ^porn (?<!od|s|ú|o)porno znásil pedofil ^onan orgas[mt] (?<!l)eroti[ck] ^vag[ií]n ^penis ^sperm
    ^kondom ^nevěstin ^bordel ^pasák ^soulož ^incest ^úchyl ^perver[sz] ^striptý?[zé] ^varl(e|at) ^genitál ^klitor
    ^erekc ^nymfoman ^orgi[eí] ^běhn ^přefik ^vyhul ^vykouřit ^kuřb ^zvrhlík ^mrch(a|o|u|y|ou)$`,
  also: 'anální bastard bradavka herpes pinďour syfilis vibrátor šourek',
  innocent: 'píchat čumět žrát',
};
