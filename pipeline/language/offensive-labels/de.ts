import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const de: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} sch(ei|i)(ß|ss)(?!l) ^(ver|ge)?[aä]rsch arschl[oö]ch [^mhb]arsch$ ^(ge|ver|durchge)?fick
    ficker fotze ^huren?(s[oö]hn|$|haus|bock|kind) (?<!sand)wichs ^(be|ge|ver)?kack ^(an|ge|ver|ange)?piss porno
    pädophil vergewaltig ^sex(?!t|is) ^nutt nutten?$ (?<!sc|c)huren?$ pimmel muschi(s)?$ dildo inzest ^möse ^tunte
    ^krüppel (?<!a)kacke$ pisse(r)?$ (?<!e|es|us)sex$ nazis?$ ^orgie ^kanak ^neger schlampen?$ (?<!l)eroti[ks] ^nazi
    titten ^(ge|durchge|rum)vögel ^vögel(t|st|te)$ ^(ge)?bums ^geschlechts(verkehr|akt|teil|organ|krank) penis(?!t)
    ^hoden kondom bordell(?!o) zuhälter pervers(?![acpt]|eu|or|uc) ^stripp(er|t) ^onan ^nymphoman ^zigeuner
    ^gottverdammt ^schwuchtel ^schwanz(lutsch) ^drecks(ack|au|kerl|chwein|loch|stück|tück) ^mist(stück|kerl|vieh)
    ^(not)?geil idiot(en|in)?$ ^kinderschänd sperm(a|ien)$ ^sperm ^klitoris
    ^(oral|anal|gruppen|telefon)(sex|verkehr) ^entjungfer ^brustwarze`,
  also: `anal bastard beischlaf brüste dirne erektion fettsack flittchen herpes höschen itaker kanake koitus krüppel
    luder missgeburt mongo orgie polacke puff schlappschwanz schlitzauge schwanz spast spasti stricher syphilis
    transe tripper tunte tussi unzucht vibrator vorhaut vulva`,
  innocent: 'bonze fratze kimme lümmel mufti nackt popel rosette schiesser vögeln',
};
