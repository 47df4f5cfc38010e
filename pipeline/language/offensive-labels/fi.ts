import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const fi: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} vit[ut]u vittu paska ^persee ^perse ^kyr[pv] ^mulk[kuv] ^pillu ^huor[aiu] ^runk ^nussi
    ^neeker ^seksi(?!s[mt]) ^seksuaali porno raiska pedofi erooti eroott ^penis ^peniks ^kondom ^bordell ^natsi
    ^hintt ^lutk ^saatan ^perkele`,
  also: 'anaali erektio idiootti insesti orgiat sperma tissi tissit',
  innocent: `haahka hatullinen jätkä lahtari muna munaton naida paljaalla palli panna pano pantava pehko pipari
    pistää reikä tavara tuhkaluukku viiksi`,
};
