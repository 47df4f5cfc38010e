import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const it: OffensiveLabels = {
  cuss: ['cuss/it'],
  roots: anyOf`${BORROWED} ^(in|s)?cazz(?!uol|ott) merd[aeio] ^(rin|rompi|s)?coglion ^stronz(?!io) ^puttan ^sputtan
    fancul ^incul(?!c|t) ^(s|stra)?fott ^porno ^pedofil ^eiacul ^vagin ^eroti[cs] ^sodom ^minchi ^froc[ei]
    ^pisci(?!n|c|f|v|form) ^sessual ^stupr ^cul(ett|on|att|acci) ^tett(on[ae]|in[ae])$ ^troi(ett|on|ai[oa]|at)
    ^mignott ^sperma(?!cet) ^rottincul ^strafig ^arrap ^sborr ^pompin ^spogliarell ^ninfoman ^afrodisi ^testicol
    ^clitorid ^pervert ^incest ^fornic ^nazis ^capezzol ^lussuri ^zoccol[ae]$ ^concubin ^svergin
    ^violent(ar[eltm]|at[aeio]|ò) ^ca[gc]at`,
  also: `amplesso bagascia bastardo culo erezione escremento figata fighi gonorrea herpes magnaccia mongoloide orgia
    perversione preservativo profilattico ricchione scroto sesso sexy sgualdrina sifilide sperma succhiotto terrone
    tetta troia vibratore vulva zingaro`,
  innocent: `bagnarsi balle battere battone cachi cadavere cazzotti cazzotto cessa cessi chiavi cozza cuccano
    cuccato cucco falli fallo fava finocchio impiccati infame ingoio madonna maiale maiali mannaggia menano menare
    menata menate menati menato mocciosa mocciose mocciosi moccioso mona monta montare palle patacca pesce pisello
    pompa pula quaglia regina sbattere sbattersi schiappa schiappe scopa scope scopi scopo secchiona secchione
    secchioni sega spagnola suina suine tirare tromba trombe uccella vacca vanga vangare`,
  endings: { are: 'ato ata ando atore' },
};
