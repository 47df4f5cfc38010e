import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const tr: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} ^sik(?!k|l[eoa][tnms]|h|a) siktir ^am(c[ıi][kğ]|ına|ını|ının) ^orosp ^oruspu ^göt(?!ür)
    ^yarra[kğ] ^yara[kğ] ^taş+a[kğ] ^kalta[kğ] ^kahpe ^sürtü[kğ] ^fahişe ^pezeven[kg] ^piç ^ibne ^puşt ^yavşa[kğ]
    ^gavat ^bok(?!s) ^sıç(?!r|an) ^kıç ^osur ^seks(?!en|iyon) ^porno ^tecavüz ^mastürb ^orgazm ^eroti[kz] ^vajina
    ^penis(?!il) ^sperm ^prezervatif ^kondom ^genelev ^kerhane ^fuhu?ş ^pedofil ^sübyancı ^ensest ^sapı[kğ]
    ^striptiz ^testis ^klitoris ^ereksiyon ^seviş ^düzüş ^sakso(?!f|n) ^zenci ^çingene ^nazi(?!k|r|f|l+i) ^gerizek
    ^şerefsiz ^dalyara ^çük ^travesti ^cinsel ^azgın ^azdır ^ırz ^kancı[kğ] ^kevaşe ^nonoş ^şıllı[kğ] ^jigolo ^pezo$
    ^şehvet`,
  also: 'anal anüs frengi vibratör',
  innocent: '',
};
