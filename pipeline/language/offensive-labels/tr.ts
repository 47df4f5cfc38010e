import { anyOf, type OffensiveLabels } from './labels.ts';

export const tr: OffensiveLabels = {
  cuss: [],
  roots: anyOf`^sik(?!k|l[eoa][tnms]|h|a) siktir ^am(c[ıi][kğ]|ına|ını|ının) ^orosp ^oruspu ^göt(?!ür) ^yarra[kğ]
    ^yara[kğ] ^taş+a[kğ] ^kalta[kğ] ^kahpe ^sürtü[kğ] ^fahişe ^pezeven[kg] ^piç ^ibne ^puşt ^yavşa[kğ] ^gavat
    ^bok(?!s) ^sıç(?!r|an) ^kıç ^osur ^seks(?!en|iyon) ^porno ^tecavüz ^mastürb ^orgazm ^eroti[kz] ^vajina
    ^penis(?!il) ^sperm ^prezervatif ^kondom ^genelev ^kerhane ^fuhu?ş ^pedofil ^sübyancı ^ensest ^sapı[kğ]
    ^striptiz ^testis ^klitoris ^ereksiyon ^seviş ^düzüş ^sakso(?!f|n) ^zenci ^çingene ^nazi(?!k|r|f|l+i) ^gerizek
    ^şerefsiz ^dalyara ^çük ^travesti ^cinsel ^azgın fuck`,
  also: 'anal anüs dildo frengi vibratör',
  innocent: '',
};
