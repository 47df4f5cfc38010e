import { anyOf, type OffensiveLabels } from './labels.ts';

export const fi: OffensiveLabels = {
  cuss: [],
  roots: anyOf`vit[ut]u vittu paska ^persee ^perse ^kyr[pv] ^mulk[kuv] ^pillu ^huor[aiu] ^runk ^nussi ^neeker
    ^seksi(?!s[mt]) ^seksuaali porno raiska prostitu pedofi masturb orgasm erooti eroott ^penis ^peniks ^vagina
    ^kondom ^bordell ^natsi ^hintt ^lutk ^saatan ^perkele fuck`,
  also: 'anaali dildo erektio idiootti insesti orgiat sperma tissi tissit',
  innocent: `haahka hatullinen jätkä lahtari muna munaton naida paljaalla palli panna pano pantava pehko pipari
    pistää reikä tavara tuhkaluukku viiksi`,
};
