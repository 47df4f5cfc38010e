import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import type { Compounds } from '../word-formation.ts';

/** They join any word: `полупустой`. `не` is left out, since joining it to a verb is a common misspelling. */
const PREFIXES = `авиа авто агро анти аудио аэро био вело видео внутри высоко гео гидро гипер гос евро зоо квази кибер кино
  контр макро мало мега меж микро мини много мото мульти нано нейро нео низко обще одно около полу пост псевдо радио
  само сверх спец супер теле термо транс ультра фото эко электро энерго`;

const COMPOUNDS: Compounds = {
  maxParts: 2,
  shortestPart: 4,
  endsInAnyWord: true,
  prefixes: PREFIXES.split(/\s+/),
};

export const russian: Language = {
  code: 'ru',
  name: 'Russian',
  alphabet: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  // `й` is a letter of its own, while print mostly writes `ё` as `е`.
  accentFolding: { ё: 'е' },
  variants: { ё: 'е' },
  // Dictionaries and primers mark the stress: `доро́га`.
  standIns: { '\u0301': '', '\u0300': '', ѐ: 'е', ѝ: 'и' },
  encodings: ['windows-1251', 'koi8-r'],
  offensive: offensiveLabels('ru'),
  compounds: COMPOUNDS,
  dictionaries: ['dictionary-ru'],
  google: { code: 'rus', shards: 2, bytes: 2.3e9 },
};
