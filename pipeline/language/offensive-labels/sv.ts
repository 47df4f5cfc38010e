import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const sv: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} knull fitt(a|an|or|ig) ^kuk(?!el) kuk(en|ar)?$ ^röv(?!a[rdt]|a$|eri) ^arsle ^skit(?!ig)
    ^(för|dj|j)jäv[el] ^d?jäv(el|l) ^hor(a[nrs]?$|or|ung|hus|bock) ^runk ^piss(?!myr) ^kåt ^slyn(?!g) ^slamp ^neger
    ^negr ^blatte ^svartskall ^zigen ^bög(j|ar?n?$|en$|$) ^fjoll
    ^o?sex(ig|et$|uel|ual|liv|lek|sla|bro|för|klu|film|köp|obj|trak|scen|gal|miss|chatt) (grupp|oral|anal|telefon)sex
    (?<!s)porr(?!i|e) porno våldt pedofil onan[ie] (?<!l)eroti[ks] ^penis ^sperm ^kondom ^bordell ^hallick ^samlag
    ^pervers ^stripp ^incest ^testik ^könsorgan ^klitor ^erektion ^nymfoman ^nazi ^tutt(e|ar) ^patt(e$|ar) ^snopp
    ^avsug ^shit ^bitch ^sex(hand|work|arb|övergr|mani|tape|vid|shop|bomb) ^bröstvårt ^pungkul ^snusk(gubb|humm)
    ^otukt ^sköka ^kärring ^fanimej ^bajs jävel(n|ns)?$ jävlar(na)?$ arsle fittan?$`,
  also: `anal anus efterbliven fanskap fikus fnask herpes idiot lebb luder miffo mongo orgie pucko satkärring snippa
    ståfräs syfilis tattare vibrator vulva`,
  innocent: 'brutta fann fanns hård mutta olla pitt prutt rövar rövare rövarna stake sås tusan',
};
