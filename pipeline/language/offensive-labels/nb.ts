import { anyOf, type OffensiveLabels } from './labels.ts';

export const nb: OffensiveLabels = {
  cuss: [],
  roots: anyOf`knull ^fitt[ea] ^kuk(?!el) ^pikk(?!o) ^ræv[ae]? ^rass(hø|$) ^dritt ^drit[eis] ^jæv[el]
    ^hor(e|a|er|ene|unge|ehus)$ ^runk ^piss ^kåt ^neger ^negre ^sigøyner ^sex(?!is) ^seksu porno voldt prostitu
    pedofil masturb onan[ie] orgasm (?<!l)eroti[ks] ^vagina ^penis ^sperm ^kondom ^bordell ^hallik ^samleie ^pervers
    ^incest ^testik ^klitor ^nazi fuck`,
  also: 'anal anus dildo ereksjon idiot ludder orgie pule soper tispe vibrator',
  innocent: 'sinnsykt skitt',
};
