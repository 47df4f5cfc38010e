import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const ro: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} ^pul(a|ă|i|e|ii|ile)$ ^pizd ^fut(?!il|ur) ^mui(e$|st) ^c[aă]cat ^căcaț ^c[aă]cu?a[tn]
    ^rahat ^raha[țt]i ^cur(ul|ului|uri|urile)?$ ^curv ^t[aâî]rf ^coai[ei] ^piș(a[tm]|ă|u) ^b[aă][sș]in ^bulangi
    ^poponar ^țâț ^l[aă]bar ^cioroi ^jidan ^[țt]igan ^negrot ^nazi[sș] ^bastar[dz] ^cretin ^imbecil ^idio[tț]
    ^retarda ^sex(?!is|t) ^porno ^viol(ul|uri|at|ez|$) ^pedofil ^eroti[cs] ^vagin ^penis ^sperm ^prezervativ ^bordel
    ^proxene ^incest ^perver[sș] ^stript ^striper ^testicul ^clitor ^erec[țt]i ^nimfoman ^sodom ^orgi[ei] ^sf[aâî]rc
    ^travesti ^desfrâ`,
  also: 'anal anus herpes sifilis vibrator vulvă',
  innocent: '',
};
