/** The examples in the page's help. They follow the language that is played, whatever the interface speaks. */

interface Samples {
  /** `wrong` has the letters in another order. */
  rule: { letters: string; right: string; wrong: string };
  insert: { question: string; answer: string };
  find: { question: string; answer: string };
  phrase: { text: string; has: string; length: string };
}

const SAMPLES: Record<string, Samples> = {
  de: {
    rule: { letters: 'e-s-t', right: 'gestern', wrong: 'Liste' },
    insert: { question: 'hm', answer: 'Haus Maus' },
    find: { question: 'sch ule', answer: 'Schule' },
    phrase: { text: 'Fischers Fritz fischt frische Fische, das weiß jedes Kind.', has: 'sch:4 fri:2', length: '5' },
  },
  en: {
    rule: { letters: 'e-s-t', right: 'question', wrong: 'streets' },
    insert: { question: 'rfer', answer: 'ring finger' },
    find: { question: 'ing eth', answer: 'something' },
    phrase: {
      text: 'Something old, something new, something borrowed, something blue.',
      has: 'ing:4 eth:4',
      length: '8',
    },
  },
  es: {
    rule: { letters: 'e-s-t', right: 'fiesta', wrong: 'triste' },
    insert: { question: 'cn', answer: 'cada nada' },
    find: { question: 'can ion', answer: 'canción' },
    phrase: { text: 'Tres tristes tigres comen trigo en un trigal.', has: 'tri:3 res:2', length: '8' },
  },
  fr: {
    rule: { letters: 'e-s-t', right: 'question', wrong: 'triste' },
    insert: { question: 'tn', answer: 'tous nous' },
    find: { question: 'cha eau', answer: 'château' },
    phrase: { text: 'Un chasseur sachant chasser doit savoir chasser sans son chien.', has: 'cha:4', length: '6' },
  },
  it: {
    rule: { letters: 'e-s-t', right: 'festa', wrong: 'triste' },
    insert: { question: 'cr', answer: 'cosa rosa' },
    find: { question: 'can one', answer: 'canzone' },
    phrase: { text: 'Trentatré trentini entrarono a Trento trotterellando.', has: 'ent:4', length: '5' },
  },
  pt: {
    rule: { letters: 'e-s-t', right: 'festa', wrong: 'triste' },
    insert: { question: 'gp', answer: 'gato pato' },
    find: { question: 'cor cao', answer: 'coração' },
    phrase: { text: 'Três pratos de trigo para três tigres tristes.', has: 'tri:2', length: '5' },
  },
  ru: {
    rule: { letters: 'е-с-т', right: 'место', wrong: 'стена' },
    insert: { question: 'дн', answer: 'дочь ночь' },
    find: { question: 'спа ибо', answer: 'спасибо' },
    phrase: { text: 'На дворе трава, на траве дрова.', has: 'тра:2', length: '3' },
  },
};

/** Another language gets none, which is better than English ones that its words would not solve. */
export function samplesFor(lang: string): Partial<Samples> {
  return SAMPLES[lang.replace(/-.*/, '')] ?? {};
}
