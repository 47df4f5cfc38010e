import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { anyOf, BORROWED, type OffensiveLabels } from '../offensive-labels/labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import { ENGLISH_PLURALS } from './loans.ts';

/** Model-labelled. */
const OFFENSIVE: OffensiveLabels = {
  cuss: ['cuss'],
  roots: anyOf`${BORROWED} (?<![a-z]{3}i|^mi)shit(?!ak|ta[hk]|tim) ^cunt ^bitch bitch(es)?$ whor(e|ing|ish)
    ^nigg(?!l) ^porn porn(os?|s)?$ ^wank orgas[mt]ic ^orgias ^slut ^piss(?!asph) pa?edophil ^pa?ederas ^necrophil
    ^zoophil(?!ou|y) ^coproph[ai](?!lou) ^sodom ^godd?am ^(auto|homo)?erotic ^erot(i[sz]|o[gm]) fornicat
    ^(jack|dumb|smart|bad|kick|lard|tight|hard)?ass(es)?$ (ass|arse)(hole|wipe|hat) ^arse(?!n)
    ^(dick|pecker)(head|wad) ^cock(suck|teas) clitor vagin(a[els]?$|it|o|ec|is) ^vulv ^nymphoman ^nympho(s?$)
    ^copulat(?!iv) ^scrot ^testic[lu] ^phall(?!oid|in) ^fellat ^cunnil ^coit(?!s?$) ^onanis ^molest ^incest ^pervert
    ^perv(s|y|ie|ed|ing|e$|es$) ^sex(?!t|a[gv]|dec|en|ang|is[mt]|f|val|ival|cent|part|loc) ^(cyber|over|under)sex
    ^sext(s|ed|ing)$ ^lascivi ^lecher ^debauch ^bugger ^bollo[cx] ^twat(?!tl) ^turd(s?$) ^crap(s?$|p(?!ies?$)|ol)
    ^faggot ^fagg(y|ie) ^negr(o|ess)(?!ni) ^mulatt ^jigaboo ^poof(t|y|ie) ^poov ^poonc ^papis[hmt] ^bawd(?!kin|ric)
    ^lez(z|bo) ^(bull)?dyke ^gyp(p|s[iy](?!fer)) ^golly?i?wog ^nazi(?!r) ^gonorrh ^syphil ^chlamydia ^concubin
    ^cuckold ^harlot ^gangbang ^(blow|hand|rim)job`,
  also: `a-hole abo anus areola aryan bastardly bastardy bimbo binghi bint blackamoor blackface blackfellow boink bonk
    boobie booty bordello brothel buckra bukkake bumboy bumhole butthole buttock cack callgirl cameltoe catamite
    cathouse centerfold centrefold chinkie cholo cleavage cocktease condom cooch coochie coolie cooze courtesan
    creampie cretin cretinous crip cripple crotch cummed damn darkie deflower dikey dogging douche douchebag doxy
    effeminate effing erection erogenous excrement eyetie faggery fanny fap fart feces feck felch fetish fetishism
    fetishist fisting floozie floozy fondle foreplay foreskin frigging frottage frotteur fuc fuk furburger gayboy gimp
    glans gonad goy goyim goyisch goyish goyishe gringa groper gyno half-breed half-caste halfbreed hard-on hell
    hellhole helluva hentai herpes homo homosex hoor horny hottentot hunkey hunkie hussy hymen hypersexual imbecile
    injun jaap jailbait jap jerk-off jew jewboy jewie jewing jism jissom jizz kaffirboom kanaka kinkiness kkk knobhead
    kraut kunt labia ladyboy lech lesbo lewd lewdly lewdness lolita lustful meatus merkin mick midget minge mofo mongo
    mongolism mongoloid moronic munter muthafucka n-word nance nancy nig nignog nookie nooky nudie nudism nudist
    nutsack nymphet octoroon ofay paedo paki paleface pecker pedo peepshow penile perversion pikey pillock pimp
    playgirl polack ponce poon poonani poontang popery popish prepuce priapic priapism pubic pudenda pudendum punani
    quadroon quashee queer quim raghead randy rapey rectal retard retardation schlong schmuck schvartze scumbag seduce
    seductress shag shagger shat sheenie sheeny shegetz shemale shicksa shikse shite shlong shmuck shtup shvartze
    skank skimo smegma smutty sodding spaz spazz sperm spermicide sperms stiffy strap-on strapon stripper strumpet
    subhuman succubus taig tard testes testis thong tittie todger tosspot towelhead tranny tribade tribadism trollop
    upskirt venereal viagra wazoo wench wetback white-trash whitey willy wog woggish wop wtf yarpie yid`,
  innocent: `assess barf beanbag beanbags bong bonkers boonies bung butted butters butting chug chugs chunky cocked
    cockfight cocking cocky crippled crippling cumquat damning dink dipstick domination dong dope dumb eros escort
    eunuch flange gables geez geezer gummer hadji hadjis haji hajis hajji hajjis hobo hoed hoeing hooter hunkier
    japed japing jeez jig jigger jiggers jiggy jigs kimchis kumquat looser loser lowlife muff niggle niggled niggles
    niggling nip pansies pansy pollock pom pud reefer rigger same-sex scallywag scat skeet slant slave slope snatch
    snigger sniggered sniggering sniggers sooty spade spiced spicer spices spicing spit spitter spunky squinty
    stringer stupid suck sucker sucks tang teste tinker tinkers triplex twinkie uck undressing vomit welfare whiz
    whopped whopping yank yanks`,
  endings: { '': 'ed ing', e: 'ed ing er', y: 'ier iest', g: 'gged gging', p: 'pped pping' },
};

export const english: Language = {
  code: 'en',
  name: 'English',
  alphabet: A_TO_Z,
  accentFolding: {},
  variants: { ...withoutMarks('àáâäçèéêëíîïñóôöûü'), æ: 'ae', œ: 'oe' },
  contractions: 'ai are could did do does had has have is must need should was were wo would'
    .split(' ')
    .map((verb) => `${verb}n`),
  clitics: /'(s|d|ll|re|ve|m)$/,
  numeralLookalikes: ['mix'],
  plurals: [
    ['s', ''],
    ['ses', 's'],
    ['xes', 'x'],
    ['zes', 'z'],
    ['ches', 'ch'],
    ['shes', 'sh'],
    ['oes', 'o'],
    ['ies', 'y'],
    ['ves', 'f'],
    ['ves', 'fe'],
  ],
  encodings: WESTERN,
  offensive: OFFENSIVE,
  extraGuesses: {
    list: 'en',
    nouns: ENGLISH_PLURALS,
    verbs: [['ing$', 'ed']],
  },
  dictionaries: ['dictionary-en', 'dictionary-en-gb'],
  answerList: 'word-list',
  starter: '@zxcvbn-ts/language-en',
  google: { code: 'eng', shards: 24, bytes: 14e9 },
};

export const americanEnglish: Language = {
  ...english,
  code: 'en-US',
  name: 'American English',
  dictionaries: ['dictionary-en'],
  google: { code: 'eng-us', shards: 14 },
};

export const britishEnglish: Language = {
  ...english,
  code: 'en-GB',
  name: 'British English',
  dictionaries: ['dictionary-en-gb'],
  google: { code: 'eng-gb', shards: 4 },
};
