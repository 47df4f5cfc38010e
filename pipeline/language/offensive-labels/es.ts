import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const es: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} mierd ^gilipoll
    ^(hij[oa]d?e?)?put(a|o|as|os|ada|adas|it[oa]s?|[oó]n|ona|onas|ones|ísim\p{L}+|ear|er\p{L}+|ill[oa]s?)$
    ^cabr[oó]n ^maric[oó]n ^mariquita ^pendej ^(a|des)?cojon ^porno ^prost[ií](tu|bul) ^j[oó]d[eiaíoó] ^ching[aoóu]
    ^ped[oó]fil ^pederast ^eyacul ^orgía ^er[oó]ti[cs] ^fornic ^sodom ^sexual ^sex[iy]s?$ ^cachond ^esperma(?!f)
    ^chupa(verg|poll) ^f[oó]ll[aeoóáé](?!je|t|n$|nes$) ^cag[aoóuá] ^tet(on|ón|az|ot|it|ud)
    ^cul(az|it|ón|on[ae]|ead|iad|er[oa]) ^zorr(a|ita|ona|illa)s?$ ^ninf[oó]man ^test[ií]cul ^masoquis ^proxenet
    ^concubin ^pervert ^incest ^lujuri ^lasciv ^malnacid ^malparid ^nazi ^violador ^travest ^desvirg ^huev[oó]n
    ^güev[oó]n ^pelotud ^bolud`,
  also: `afeminado alcahuete ano bragas bujarra bujarrón burdel buscona calientapollas capullo caraculo carajo
    chapero chichi chingar chocho chupapollas chupársela chúpala chúpame chúpamela cipote clítoris coito conchudo
    condón consolador copular cornudo coñazo cretino cuca culo cópula erección escroto estupro estúpido excremento
    felación fetiche fulana furcia golfa gonorrea guarra herpes himen hostia joto lameculos machorra mamar mamón
    manosear marimacho meado mear meretriz mojón mongólico mujerzuela nalga necrofilia negrata ojete orgiástico orto
    pajero panchito pechugona pedorro pene perra picha pija pinga polla polvazo poronga prepucio preservativo pubis
    putear puñeta puñetero púbico ramera revolcón sarasa soplapollas sorete stripper subnormal sudaca sífilis tanga
    tarado teta topless tortillera vibrador violación violar virginidad zoofilia`,
  innocent: `anillo anillos anito anitos asesinato asno concha drogas estúpidamente fuelle fuelles heroína infierno
    jota jotas maciza maldito mama mamas mamá mamás martillo orina perrita perritas pises pollita pollitas racista
    trio viola violas`,
  endings: { ar: 'ado ada', o: 'a', or: 'ora' },
};
