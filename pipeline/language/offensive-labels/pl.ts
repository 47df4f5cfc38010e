import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const pl: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} kurw kurew ^(s|wy|za|na|po|do|od|o|u|prze|przy|roz|z|w|pod)?pierd[oanzó] pierdol pierdal
    jeb ^c?huj ^(o|za|po|na|do|w)chuj pizd ^dup(?!l) ^dziwk ^dziwek ^gówn ^gówien
    ^(za|ze|po|wy|o|na|prze|ob|u)?sra[ćłnlmjsc] ^(s|wy|za|po|od|o|roz|prze|przy)?pieprz(y|on|en|ą|ę|ni|cie|sz)
    ^cip(a|y|ę|ą|ie|k|ek|eczk) ^cyc(?!er) ^fiut ^kutas ^suk(a|i|ę|o|ą|om|ami)$ ^sukinsy ^sucz ^zdzir ^burdel
    ^(wy|po|prze)?rucha[ćłlmjn] ^(wy|ze|prze)?rżn ^bzyk (?<!homo|hetero|bi|trans)seks(?!is|t) ^sex(?!t)
    (?<!od|u|s|o)porno (?<!po)gwałc ^gwałt(u|em|y|ów|ach)?$ prostytu pedofil onani[zs] orgazm (?<!l)eroty ^wagin
    ^pochw(a|y|ę|ie)$ ^penis ^sperm ^prezerwatyw ^kondom ^erekcj ^łechtaczk ^kazirod ^zbocze[nń](iec|c) ^zboczon
    ^zbok ^striptiz ^nimfoman ^alfons(a|em|i|ów)?$ ^pedzi ^ciot(a|y|ę|o|ą)$ ^czarnuch ^murzyn ^żydek ^żydk
    ^nazi(st|zm|śc) ^debil ^kretyn ^idiot(a|ą|ę|o|y$|ów|k) ^idioci ^szcza[ćłln] ^odbyt(u|em|nic\p{L}*)?$ ^puszczalsk
    ^molestow ^sutk(i|ach|ami|iem)$ ^zasrań ^gnojk ^gnojek ^obciąg(a|ni|n)`,
  also: `analny bękart ciul cwel dziwka lachociąg ladacznica lesba moszna orgia pedał perwersja srom sutek syfilis
    szmata wibrator wytrysk wzwód`,
  innocent: 'dmuchać jajco jajko pieprzyk',
};
