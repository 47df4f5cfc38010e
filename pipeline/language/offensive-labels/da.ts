import { anyOf, type OffensiveLabels } from './labels.ts';

export const da: OffensiveLabels = {
  cuss: [],
  roots: anyOf`knep(?!en) ^fiss(e|er) ^kusse ^pik(ke|ken|hoved|slik|sut|fjæs|ansjos|$) ^røv(?!e[rtd]|e$) ^lort
    (?<!f)lort(et|e)?$ ^pis(s|$) ^skide ^skid$ ^luder ^kælling ^liderlig ^neger ^negre ^nigger ^perker ^sigøjner
    ^bøsser[øu] ^svans ^sex(?!is|t) ^seksu (gruppe|oral|anal|telefon)sex porno voldt[aæo] prostitu pædofil masturb
    ^onan[ie] orgasm (?<!l)eroti[ks] ^vagina ^penis ^sæd(cel|don|ban|prø|afg|$|en$) ^sperm ^kondom ^bordel ^alfons
    ^samleje ^pervers ^strip(pe|klub|tease) ^incest ^testik ^kønsorgan ^kønsdel ^klitor ^erektion ^nymfoman ^nazi
    ^patter(ne)?$ ^nosser ^tissemand ^tissekone ^horeunge ^horehus ^kraftedem ^kraftædem fuck ^bitch`,
  also: 'anal bastard blowjob dildo fandens herpes hore idiot møgso orgie spasser syfilis tøjte vibrator vulva',
  innocent: 'knep',
};
