/** What people call the columns of a word list, without accents. */

export type Role = 'word' | 'count' | 'rank' | 'rate' | 'text';

const HEADINGS: [Role, RegExp][] = [
  [
    'rate',
    /%|\b(per|por|par|pro|rel\w*|percent\w*|prob\w*|zipf|log\w*|lg10\w*|cum\w*|share|[fiw]?pmw?|ppm|normfreq|subtlwf)\b|mill?i[oa]|milhao/,
  ],
  [
    'rank',
    /^(#|n[º°o]\.?|nr\.?|id|index|rank|ranking|rango?|position|posicion|posizione|posicao|platz|ранг|№|freq\w* (rank|class|band)|(haufigkeits|frequenz)klasse)$/,
  ],
  [
    'word',
    /^(words?|spelling|tokens?|terms?|(word ?)?forms?|\w*gram|types?|palabras?|mots?|parol[ae]|palavras?|formas?|forme|ortho|wort|worter|wortform|woord|слово)$/,
  ],
  [
    'count',
    /^((word |raw |abs\w* |total |match |wf)?(counts?|freq\w*|frec\w*)( abs\w*| count)?|n|cnt|total|occurr\w+|ocurr\w+|ocorr\w+|occorr\w+|conteo|recuento|cuenta|veces|contagem|conteggio|nombre|effectif|haufigkeit|anzahl|aantal|частота|количество)$/,
  ],
  ['text', /^(text[eo]?|sentences?|content|body|review|messages?|frases?|phrase|oracion|satz|zin|текст|предложение)$/],
];

/** What stands in place of a word, beside the sum of the counts above it. */
export const TOTAL_ROW = /^((grand )?totale?|sum|suma|soma|somme|summe|gesamt|итого):?$/i;

export function simplify(heading: string): string {
  return heading
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[_\s]+/g, ' ')
    .replace(/^# ?(?=.)/, '')
    .trim();
}

export function roleOf(heading: string): Role | undefined {
  const simple = simplify(heading).replace(/^\d+ /, '');
  return HEADINGS.find(([, pattern]) => pattern.test(simple))?.[0];
}

/** Only a heading that says "word" outright, since `form` and `type` may well be entries of a list. */
export function isWordHeading(heading: string): boolean {
  return /^(words?|terms?|palabras?|mots?|parol[ae]|palavras?|wort|worter|woord|слов[оа])$/.test(simplify(heading));
}

/** SUBTLEX has `FREQcount` beside `FREQlow`, which counts only the lower-case spelling. */
export function isPlainCount(heading = ''): boolean {
  return /^((wf)?freq(uency)?\.? ?count|count|freq(uency)?)$/.test(simplify(heading));
}
