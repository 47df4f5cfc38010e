import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const nb: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} knull ^fitt[ea] ^kuk(?!el) ^pikk(?!o) ^ræv[ae]? ^rass(hø|$) ^dritt ^drit[eis] ^jæv[el]
    ^hor(e|a|er|ene|unge|ehus)$ ^runk ^piss ^kåt ^neger ^negre ^sigøyner ^sex(?!is) ^seksu porno voldt pedofil
    onan[ie] (?<!l)eroti[ks] ^penis ^sperm ^kondom ^bordell ^hallik ^samleie ^pervers ^incest ^testik ^klitor ^nazi`,
  also: 'anal anus ereksjon idiot ludder orgie pule soper tispe vibrator',
  innocent: 'sinnsykt skitt',
};
