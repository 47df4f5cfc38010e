import type { Compounds } from '../word-formation.ts';

/** They join any word: `полупустой`. `не` is left out, since joining it to a verb is a common misspelling. */
const PREFIXES = `авиа авто агро анти аудио аэро био вело видео внутри высоко гео гидро гипер гос евро зоо квази кибер кино
  контр макро мало мега меж микро мини много мото мульти нано нейро нео низко обще одно около полу пост псевдо радио
  само сверх спец супер теле термо транс ультра фото эко электро энерго`;

export const RUSSIAN_COMPOUNDS: Compounds = {
  maxParts: 2,
  shortestPart: 4,
  endsInAnyWord: true,
  prefixes: PREFIXES.split(/\s+/),
};
