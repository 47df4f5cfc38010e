/**
 * Model-labelled corrections to the public lists of offensive words (naughty-words and cuss), which
 * miss much and also list `martillo` (hammer) and `cerveja` (beer). Words are dictionary headwords;
 * their inflections follow from the dictionary.
 */
export interface OffensiveLabels {
  /** Modules of the package `cuss`. Its Spanish and French are mostly everyday words, and are not used. */
  cuss: string[];
  /** Roots that no innocent word has in that position, for compounds and derived words. */
  roots: RegExp;
  also: string;
  /** Listed words, or inflections of them, whose everyday meaning is harmless. */
  innocent: string;
}

export const OFFENSIVE_LABELS: Record<string, OffensiveLabels> = {
  en: {
    cuss: ['cuss'],
    roots:
      /fuck|(?<![a-z]{3}i|^mi)shit(?!ak|ta[hk]|tim)|^cunt|^bitch|bitch(es)?$|whor(e|ing|ish)|^nigg(?!l|ard)|^porn|^masturbat|^wank|^orgasm|^slut|^piss|^pa?edophil|^sodomi[sz]|^godd?am|^ejaculat|^prostitut|^erotic|^fornicat|^(jack|dumb|smart|bad|kick)?ass(es)?$|(ass|arse)(hole|wipe)|^(dick|pecker)(head|wad)|^cocksuck|^clitor|^vagina|^nymphoman/,
    also: `anus aryan bastardy brothel bugger coitus condom copulate cretin cripple damn dildo douche douchebag
      dyke erection faggy fart foreskin gigolo harlot hell horny hussy imbecile incestuous kraut labia midget
      molest molester nazi negress negroid nookie pederast penile perversion pervert phallic phallus poofy
      pubic queer rectal retardation scrotum scumbag sexier sexiest shag sperm stripper strumpet testicle
      testicular turd wench`,
    innocent: `barf beanbag bong boonies bung butters chug chunky cocked cocking cocky crippled crippling damning dink
      dipstick domination dong dope dumb escort eunuch flange gables geez geezer gummer hobo hooter jeez jig
      jigger jiggy looser loser lowlife muff niggle niggled niggles niggling nip pansies pansy pollock pom pud
      reefer scat skeet slant slave slope snatch snigger sniggered sniggering sniggers spade spit spitter
      spunky stringer stupid suck sucker sucks tang tinker twinkie uck undressing vomit welfare whiz yank yanks`,
  },
  es: {
    cuss: [],
    roots:
      /mierd|^gilipoll|^(hij[oa]d?e?)?put(a|o|as|os|ada|adas|it[oa]s?|ón|ones|ísim\w+|ear|er\w+)$|^cabr[oó]n|^maric[oó]n|^mariquita|^pendej|^cojon|^acojon|^masturb|^porno|^prost[ií](tu|bul)|^jod[eiaí]|^ching[aoóu]|^ped[oó]fil|^eyacul|^orgasm|^orgía|^vagina|^er[oó]tic|^fornic|^sodom|^sexual/,
    also: `ano boludo burdel cachondo cagada cagado cagar cagón capullo caraculo carajo chocho chupapollas clítoris
      coito cojones condón consolador cornudo cretino cuca culero culo erección estúpido felación follador
      furcia gonorrea hostia huevón incesto joder joto malparido mamar mamón meado mear negrata ninfómana
      ojete orto pajero pederasta pelotudo pene picha pija pinga polla putear puñeta puñetero sexy soplapollas
      sorete subnormal sudaca tarado testículo teta tetona tortillera violación violador violar zorra`,
    innocent: `anillo anillos asesinato asno concha drogas heroína infierno maciza maldito martillo orina racista trio`,
  },
  fr: {
    cuss: [],
    roots:
      /^(em|dé)?merd|^encul|^couill|^conn(ard|asse|erie)|^salop(e|es|ards?|eries?)$|^put(e|es|ain|ains)$|^masturb|^porno|^prostitu|^pédophil|^éjacul|^orgasm|^branl(e|er|eu\w+|ettes?)$|^vagin|^éroti|^sodomi|^n[eè]gr(e|o|esse)s?$|^enfoir|^chiant|^sexu[ae]l|fuck/,
    also: `anal anus baisable baise baiseur bordel bougnoule branlée burne bâtard chibre chier chieur chinetoque
      chiotte con conne couillu crétin cul déconnade dépuceler engrosser entuber fellation fesse fion fiotte
      foufoune foutoir foutre foutu garce gouine imbécile inceste lopette lèche-cul nazi nichon niquer négro
      orgie partouze pisse pisser pédé pénis pétasse quéquette salopard sexe sexy sperme sucer suceuse tafiole
      tantouze tapin tarlouze testicule trouduc turlutte viol violeur youpin érection`,
    innocent: `bourré bourrée folle gerbe gueule meuf pédale ramoner`,
  },
  it: {
    cuss: ['cuss/it'],
    roots:
      /^(in|s)?cazz(?!uol|ott)|merd[aeio]|^(rin|rompi|s)?coglion|^stronz(?!io)|^puttan|^sputtan|fancul|^incul(?!c|t)|^(s|stra)?fott|^masturb|^porno|^prostitu|^pedofil|^eiacul|^orgasm|^vagin|^erotic|^sodom|^minchi|^froc[ei]|^pisci(?!n|c|f)|^sessual|fuck/,
    also: `bagascia bastardo culo erezione incesto nazista orgia sesso sexy sgualdrina squaw stuprare stupratore
      stupro terrone troia zingaro`,
    innocent: `bagnarsi balle battere battone cachi cadavere cazzotti cazzotto cessa cessi cozza cuccano cuccato cucco
      falli fallo fava finocchio impiccati infame ingoio madonna maiale maiali mannaggia menano menare menata
      menate menati menato mocciosa mocciose mocciosi moccioso mona monta montare palle patacca pesce pisello
      pompa pula quaglia regina sbattere sbattersi schiappa schiappe scopa scope scopi scopo secchiona
      secchione secchioni sega spagnola suina suine tirare tromba trombe uccella vacca vanga vangare`,
  },
  pt: {
    cuss: ['cuss/pt', 'cuss/pt-pt'],
    roots:
      /merd[aio]|^caralh|^f[ou]d[aeio]|^put(a|o|as|os|inh[ao]s?|aria|eiro)$|^b[ou]cet|^punhet|^masturb|^porn[oô]|^prost[ií](tu|bul)|^ped[oó]fil|^ejacul|^orgasm|^vagina|^er[oó]tic|^sodom|^fornic|^cuz[aãõ]|^sexua[li]|^babaca|^escrot|fuck/,
    also: `anal boquete bordel cabrão clitóris crioulo ereção esperma estuprador estuprar estupro fufa incesto
      maricas mijar nazi nazista orgia piça pénis rameira sapatão sexo sexy sémen sêmen testículo tesão teta
      traveco violador xoxota`,
    innocent: `aborto amador anais aranha ariano bagos besta bissexual broche burra burro cachorra cassete cerveja
      cocaína comer consolo desgraça frango grelho heroína inferno lésbica macaca mama mané pau pinto rapariga
      recalcada recalcado saco torneira`,
  },
  de: {
    cuss: [],
    roots:
      /sch(ei|i)(ß|ss)(?!l)|^(ver|ge)?arsch|arschl[oö]ch|[^mhb]arsch$|^(ge|ver)?fick|ficker|fotze|^huren?(s[oö]hn|$|haus|bock)|(?<!sand)wichs|^(be|ge|ver)?kack|^(an|ge|ver|ange)?piss|porno|^masturb|prostitu|^pädophil|^orgasm|^vagina|vergewaltig|^sex(?!t)|^nutt|^neger|schlampen?$|^erotik|^erotisch|^nazi|titten|fuck/,
    also: `anal bastard bordell dildo erektion geil hoden idiot inzest kanake koitus luder miststück orgie puff
      schwanz spast sperma tunte zigeuner`,
    innocent: `bonze fratze kimme lümmel nackt rosette vögeln`,
  },
  ru: {
    cuss: [],
    roots:
      /(^|^на|^по|^о|^ни|^до|^за)ху[йеёяию]|пизд|^бля([дт]|$)|(^|^за|^вы|^у|^на|^по|^до|^про|ъ|^долбо)[её]б(?:[аеёиулнкы]|$)|^муд(ак|ил|о)|^говн|^дерьм|жоп|^пид[оа]р|^педик(а|и|ом|ов|у)?$|^шлюх|^шлюш|^трах(?!е[яиюй]|ео)|^(вы|по|от|за)трах|^суч?к(а|и|е|у|ой|ам|ами|ин\p{L}*)$|дроч|^(за|об|обо|на|про|по)?ср(ат|ал|ан)|^хер(?!у[вб]|с)|^(на|по)(хер|хрен)|^о?хрен|^порн|^мастурб|^проститу|^педофил|^секс|^оргазм|насилова|^ублюд|^ниггер|^задниц|^сиськ/u,
    also: 'бордель вагина влагалище гомик жид мразь негр нацист пенис сволочь сперма стерва урод хач эрекция',
    innocent: `бугор голый обнаженный фига хапать`,
  },
};
