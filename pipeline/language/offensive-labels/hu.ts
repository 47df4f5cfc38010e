import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const hu: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} (?<!szo|ha|lá|do)basz(?!k[^i]|k$) bassz(?!us[^o]|usok) ^b[aá]zd ^bazm fasz(?!é|er|ob)
    kurv ^geci ^pics[aá] ^pin[aá](?!t[a]) ^punci ^segg ^szar(?!v|k|u|m|d|ko|at)
    ^(le|be|el|össze|ki|meg|tele)szar(?!v) ^pöcs(?!ét) ^fing ^(le|be|össze)?hugy ^húgy(?!hó|cs|ú)
    ^(meg|el|szét|át)?kúr(?!a$|á[trvn]|i[aá]) ^ribanc ^ringyó ^szajh ^lotyó ^cafk ^kurafi ^buzi ^köcsög ^csöcs
    ^nigg[ea] ^néger ^náci(?!ó) ^rohadék ^idiót ^kretén ^strici ^kanos ^megdug(?!ul) ^dugás ^szop(d|j|at|ás|ni)
    ^fatty[uú] ^szuk[aá] ^ribi$ ^retardált ^molesztál ^transzveszt ^szar(darab|kupac) ^faszért ^cici(?!ca)
    ^kefél(?!$|e) (?<!homo|hetero|bi|transz)szex(?!is[tz]m?[aáu]|t) porn[oó] erőszakol prostit ^prosti pedofil
    maszturb ^maszti orgazm (?<!l)eroti[kz] ^vagin ^pénisz ^sperm ^óvszer ^koton ^bordély ^kupleráj ^vérfertőz
    ^perverz ^sztriptíz ^csikló ^erekció ^merevedés ^nimfomán ^orgi[aá] ^közösül ^mellbimbó ^herezacsk ^análi
    ^(el|le|ki|meg|szét)?csesz`,
  also: 'dildó herpesz szifilisz vibrátor végbél',
  innocent: `barmok barmokat barmot barom buksza bukszák bukszákat bukszát búr búrok franc francok francokat francot
    marha marhák marhákat marhát pele pelék pofa pofákat pofát szarva`,
};
