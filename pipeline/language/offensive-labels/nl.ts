import { anyOf, BORROWED, type OffensiveLabels } from './labels.ts';

export const nl: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} (?<!k)neuk ^kut ^kloot(?!sch) ^klote ^(ver|ge|op)klo+t ^hoer(?!a)
    (?<![a-z]sc|^sc)hoer(en|tje|tjes)?$ ^lul(?!l[yi]) ^gelul ^(be|ge|onder)?schijt ^(be|ge)scheten ^stront
    ^(ge|af)?zeik(?!nat) ^pis(s|t$|paal|pot|bak|lin) ^gepist ^(op)?geil ^(op)?sodemieter ^(be|ge|opge)sodemieter
    ^godver(?!la|ge) ^verdom ^kanker(lij|hoer|zooi) ^tering ^tyfus(lij|zooi) ^klere(lij|zooi)
    (?<!homo|hetero|bi|trans)seks(?!is|e$|en$|te) ^sex(?!t) porno (?<!to)verkracht pedofi (?<!l)eroti[es] ^penis
    ^sperma ^condoom ^bordel?e+l ^pooier ^tiet ^slet ^neger(?!en$|ing) ^nikker ^nazi(?!en|e[t]?$|cht|n)
    ^kont(je|jes|en|gat|neuk|likk)?$ ^reet ^pervers ^stripp?(er|tease|club|tent) ^incest ^testikel ^clitor ^erectie
    ^nymfoman ^ontmaagd ^aanrand ^klaar(ge)?kom ^mietje ^flikkers?$ ^zigeuner shit ^bitch ^pijpbeurt ^ontucht
    ^wellust ^vrijpartij klootzak ^rot(wijf|kop|zak)`,
  also: `aars anaal anus bastaard debiel dikzak gepijpt herpes homofiel idioot imbeciel kreng mongool nikker orgie
    piemel roetmop rotwijf scrotum sloerie spleetoog syfilis tepel teringwijf trut vibrator voorhuid vulva
    zaadlozing`,
  innocent: `afrossen afzuigen anita asbak aso balen bedonderen bekken belazeren beurt boemelen boerenpummel buffelen
    del dombo engerd flikken gat gedoogzone griet hol johny kanen knor lummel mafketel matje muts naaien naakt nicht
    opzouten paal palen pikt pikte pikten poot pot potverdorie raaskallen remsporen reten reutelen rukken schatje
    slempen spuiten standje stootje sufferd toeter vergallen watje wippen zaadje zuigen`,
};
