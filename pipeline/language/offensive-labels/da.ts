import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const da: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} knep(?!en) ^fiss(e|er) ^kusse ^pik(ke|ken|hoved|slik|sut|fjæs|ansjos|$) ^røv(?!e[rtd]|e$)
    ^lort (?<!f)lort(et|e)?$ ^pis(s|$) ^skide ^skid$ ^luder ^kælling ^liderlig ^neger ^negre ^perker ^sigøjner
    ^bøsser[øu] ^svans ^u?sex(?!is|t) ^seksu (gruppe|oral|anal|telefon)sex porno voldt[aæo] pædofil ^onan[ie]
    (?<!l)eroti[ks] ^penis ^sæd(cel|don|ban|prø|afg|$|en$) ^sperm ^kondom ^bordel ^alfons ^samleje ^pervers
    ^strip(pe|klub|tease) ^incest ^testik ^kønsorgan ^kønsdel ^klitor ^erektion ^nymfoman ^nazi ^patter(ne)?$
    ^nosser ^tissemand ^tissekone ^horeunge ^horehus ^kraftedem ^kraftædem ^bitch (?<=..)fisse[nr]?$ møgluder
    kælling (nar|møg|tyk|fed)røv (røv|onkel|mor|mother)puler ^gokke ^brystvort ^babser ^escortpig ^utugt ^skøge
    ^smatso ^møg(svin|tøs|so) ^fandeme ^jødesmovs`,
  also: `anal bastard blowjob diller fandens herpes hore idiot lebbe møgso orgie retarderet spasser syfilis tøjte
    vibrator vulva`,
  innocent: 'knep',
};
