/**
 * Model-labelled corrections to the public lists of offensive words (naughty-words and cuss), which
 * miss much and also list `martillo` (hammer) and `cerveja` (beer). Words are dictionary headwords;
 * their inflections follow from the dictionary.
 */
export interface OffensiveLabels {
  /** Modules of the package `cuss`. */
  cuss: string[];
  /** Roots that no innocent word has in that position, for compounds and derived words. */
  roots: RegExp;
  also: string;
  /** Listed words whose everyday meaning is harmless. */
  innocent: string;
}

export const OFFENSIVE_LABELS: Record<string, OffensiveLabels> = {
  en: {
    cuss: ['cuss'],
    roots:
      /fuck|(?<![a-z]{3}i|^mi)shit(?!ak|ta[hk]|tim)|^cunt|^bitch|bitch(es)?$|whor(e|ing|ish)|^nigg(?!l|ard)|^porn|^masturbat|^wank|^orgasm|^slut|^piss|^pa?edophil|^sodomi[sz]|^godd?am|^ejaculat|^prostitut|^erotic|^fornicat|^(jack|dumb|smart|bad|kick)ass(es)?$|(ass|arse)(hole|wipe)|^(dick|pecker)(head|wad)|^cocksuck|^clitor|^vagina|^nymphoman/,
    also: `anus aryan bastardy bonk brothel bugger condom copulate cretin cripple damn dildo douche douchebag dyke erection
      faggy fart foreskin gigolo harlot hell horny hussy imbecile incestuous labia midget molest molester negress negroid
      nazi nookie pederast penile perversion pervert phallic phallus poofy pubic queer randy rectal retardation scrotum
      scumbag sexier sexiest shag sperm stripper strumpet testicle testicular turd wench`,
    innocent: `barf beanbag bong boonies bung chug chunky cocky dink dipstick domination dope dumb escort eunuch flange gables
      geez geezer gummer hobo jeez jig jigger jiggy looser loser lowlife muff nip pansies pansy pollock pom pud reefer scat
      skeet slave snatch spit spitter spunky stringer stupid suck sucker sucks tang tinker twinkie undressing vomit welfare
      whiz yank yanks slant slope spade snigger sniggered sniggering sniggers hooter niggle niggled niggles niggling`,
  },
  es: {
    cuss: ['cuss/es'],
    roots:
      /mierd|^gilipoll|^(hij[oa]d?e?)?put(a|o|as|os|ada|adas|it[oa]s?|ón|ones|ísim\w+|ear|er\w+)$|^cabr[oó]n|^maric[oó]n|^mariquita|^pendej|^cojon|^acojon|^masturb|^porno|^prost[ií](tu|bul)|^jod[eiaí]|^ching[aoóu]|^ped[oó]fil|^eyacul|^orgasm|^orgía|^vagina|^er[oó]tic|^fornic|^sodom|^sexual/,
    also: `ano burdel cachondo carajo clítoris coito condón consolador culero culo erección felación furcia gonorrea hostia
      incesto joder joto mamón mear meado negrata ninfómana pederasta pene polla puñeta puñetero putear sexy subnormal
      sudaca testículo teta tetona violación violador zorra`,
    innocent: `acabada andá asesinato asno baboso barrabás bellaco bolas bollo brisco brocha bruta calamidad caliente
      cantimplora chaqueta chupasangre coger cola colgados colón concha coso cotorra cuchara drogas gustarle heroína hueco
      infierno leche leches maciza maldito manchas martillo nabo palo pamplinas pardillo pelotas pepa pico pisar pistola
      polvo popa puchero raja sabandija sanguijuela seno senos traga trio vete yegua`,
  },
  fr: {
    cuss: ['cuss/fr'],
    roots:
      /^(em|dé)?merd|^encul|^couill|^conn(ard|asse|erie)|^salop(e|es|ards?|eries?)$|^put(e|es|ain|ains)$|^masturb|^porno|^prostitu|^pédophil|^éjacul|^orgasm|^branl(e|er|eu\w+|ettes?)$|^vagin|^éroti|^sodomi|^n[eè]gr(e|o|esse)s?$|^enfoir|^chiant|^sexu[ae]l|fuck/,
    also: `anal anus bâtard bordel bougnoule chier con conne cul érection fellation foutre foutu garce gouine inceste nazi
      nichon niquer orgie partouze pénis pétasse pisse pisser pédé sexe sexy sperme testicule tapin viol violeur`,
    innocent: `astiquer boule bourré bourrée crisse crissement crosse culasse diarrhée décharger défoncer dégager démonter
      enfiler enfler engueuler envoyer exploser faciale flûte folle fourrer gerbe gland glisser gosse gourdin graine gros
      grouille gueule gueuler matos melon mettre meuf minou morue mouille moule mouron ordure panier pare-choc pare-chocs
      pays-bas peler piment pipe plume poche poil pomper porc pourrir pédale queue retard rondelle sauter shampoing taper tâter`,
  },
  it: {
    cuss: ['cuss/it'],
    roots:
      /^(in|s)?cazz(?!uol)|merd[aeio]|^(rin|rompi|s)?coglion|^stronz(?!io)|^puttan|^sputtan|fancul|^incul(?!c|t)|^(s|stra)?fott|^masturb|^porno|^prostitu|^pedofil|^eiacul|^orgasm|^vagin|^erotic|^sodom|^minchi|^froc[ei]|^pisci(?!n|c|f)|^sessual|fuck/,
    also: `bagascia bastardo culo erezione incesto nazista orgia sesso sexy sgualdrina stupratore stuprare stupro terrone
      troia zingaro`,
    innocent: `bagnarsi balle battere cadavere cessa cessi cozza falli fallo fava finocchio impiccati infame madonna mannaggia
      menare menato mocciosa mocciosi moccioso mona monta montare palle pesce pisello pompa pula quaglia regina sbattere
      sbattersi schiappa secchiona secchione secchioni sega spagnola suina tirare vacca`,
  },
  pt: {
    cuss: ['cuss/pt', 'cuss/pt-pt'],
    roots:
      /merd[aio]|^caralh|^f[ou]d[aeio]|^put(a|o|as|os|inh[ao]s?|aria|eiro)$|^b[ou]cet|^punhet|^masturb|^porn[oô]|^prost[ií](tu|bul)|^ped[oó]fil|^ejacul|^orgasm|^vagina|^er[oó]tic|^sodom|^fornic|^cuz[aãõ]|^sexua[li]|^babaca|^escrot|fuck/,
    also: `anal bordel boquete cabrão clitóris crioulo ereção estuprador estuprar estupro incesto maricas mijar nazi nazista
      orgia pénis piça rameira sapatão sexo sexy sêmen sémen esperma tesão testículo teta traveco violador xoxota`,
    innocent: `amador aranha besta broche burra burro cassete cerveja comer consolo desgraça frango heroína inferno macaca mama
      pau pinto rapariga saco torneira bissexual lésbica`,
  },
  de: {
    cuss: [],
    roots:
      /sch(ei|i)(ß|ss)(?!l)|^(ver|ge)?arsch|arschl[oö]ch|[^mhb]arsch$|^(ge|ver)?fick|ficker|fotze|^huren?(s[oö]hn|$|haus|bock)|wichs|^(be|ge|ver)?kack|^(an|ge|ver|ange)?piss|porno|^masturb|prostitu|^pädophil|^orgasm|^vagina|vergewaltig|^sex(?!t)|^nutt|^neger|schlampen?$|^erotik|^erotisch|^nazi|titten|fuck/,
    also: `anal bastard bordell dildo erektion geil hoden idiot inzest kanake luder miststück orgie puff schwanz spast sperma
      tunte zigeuner`,
    innocent: 'fratze lümmel nackt rosette vögeln',
  },
  ru: {
    cuss: [],
    roots:
      /(^|^на|^по|^о|^ни|^до|^за)ху[йеёяию]|пизд|^бля([дт]|$)|(^|^за|^вы|^у|^на|^по|^до|^про|ъ|^долбо)[её]б(?:[аеёиулнкы]|$)|^муд(ак|ил|о)|^говн|^дерьм|жоп|^пид[оа]р|^педик(а|и|ом|ов|у)?$|^шлюх|^шлюш|^трах(?!е[яиюй]|ео)|^(вы|по|от|за)трах|^суч?к(а|и|е|у|ой|ам|ами|ин\p{L}*)$|дроч|^(за|об|обо|на|про|по)?ср(ат|ал|ан)|^хер(?!у[вб]|с)|^(на|по)(хер|хрен)|^о?хрен|^порн|^мастурб|^проститу|^педофил|^секс|^оргазм|насилова|^ублюд|^ниггер|^задниц|^сиськ/u,
    also: 'бордель вагина влагалище гомик жид мразь негр нацист пенис сволочь сперма стерва урод хач эрекция',
    innocent: 'голый фига',
  },
};
