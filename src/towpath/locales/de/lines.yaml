# Model-written. The keys are those of ../en/lines.yaml.
marks:
  harmless:
    - übrigens|im moment|fürs erste|vorerst|erst ?mal|(?:wenn|falls) möglich|wenn es geht|ein bisschen|insgesamt|(?:zur|zu (?:der|meiner|unserer)|auf (?:die|meine)|in (?:die|den|meinen?)) (?:bestellung|liste|warenkorb|buchung)
    - '(?:etwa|ungefähr|circa|ca|rund)(?= (?:\d|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf))'
    - (?:ist|sind) (?:mir |uns |viel |etwas |doch )*zu viele?
    - (?:lecker|üblich|normal|berühmt)(?:e[mnrs]?)?|danke ?schön|merci|stück|stk|menge|anzahl|größe|mal|x
  unasked:
    - '(?:nicht|nichts) (?:mehr )?(?:entfernen|löschen|streichen|stornieren|rausnehmen|herausnehmen|weglassen|hinzufügen|ändern|tauschen|raus|weg)|(?:entfern|lösch|streich|stornier|änder)\w*(?=(?: \w+){0,4} nicht\b)'
    - nächstes mal|beim nächsten mal|ein andermal|ein anderes mal|vielleicht später
  clears:
    - (?:alles|(?:die |meine )?(?:ganze )?liste|(?:den |meinen )?(?:ganzen )?warenkorb) (?:bitte |wieder )?(?:löschen|leeren|entfernen|streichen|rausnehmen|raus|weg)(?!,? (?:außer|bis auf))
    - (?:lösche?|leere?|entferne?|streiche?|vergiss|(?:löschen|leeren|entfernen|streichen|vergessen) sie) (?:bitte )?(?:das alles|alles|(?:die|meine) (?:ganze )?liste|(?:den|meinen) (?:ganzen )?warenkorb)(?!,? (?:außer|bis auf|nicht))
  nothing_else: ["sonst nichts|nichts anderes|(?:de[nr] rest|alles andere) (?:bitte )?(?:löschen|entfernen|streichen|weglassen|kann weg|weg|raus)|(?:lösche?|entferne?|streiche?|vergiss|(?:löschen|entfernen|streichen|vergessen) sie) (?:den rest|alles andere)"]
  only: ["(?:(?:lösche?|entferne?|streiche?|(?:löschen|entfernen|streichen) sie) alles|alles (?:löschen|entfernen|streichen|raus|weg)|nichts),? (?:außer|bis auf)|nur noch|nur|bloß|lediglich"]
  mistaken: ["falsch(?:e[mnrs]?)?|aus versehen|versehentlich|irrtümlich"]
  correction: ["nein,? (?:moment|warte|sorry)|(?:nein|nee)(?=[,.!]| ich | doch | lieber )|eigentlich|ich meinte|meinte ich|ich meine|ich sagte|sorry|entschuldigung|ups|moment|korrektur|besser gesagt|doch(?! nicht| kein| ohne| noch| auch)"]
  instead_of: ['statt|anstatt|anstelle(?: von)?|an stelle von|nicht(?= (?!mehr\b|nötig|und\b|aber\b|sondern\b|bitte\b|danke\b)\w)']
  instead: ["stattdessen|lieber(?! nicht| kein| ohne)|sondern"]
  vague: ['(?:genauso|gleich) viele?|für jeden?|pro person|ein paar|einige|mehrere|etliche|jede menge|(?<!zu )(?<!wie )(?<!so )viele|\d+ ?(?:oder|bis|-) ?\d+|(?:eine?|zwei|drei|vier|fünf|sechs) (?:oder|bis) (?:zwei|drei|vier|fünf|sechs|sieben)']
  twice: ["doppelt so viele?|das doppelte|die doppelte|verdoppeln|verdopple"]
  removes:
    - kein(?:e[mnrs]?)?(?! problem| sorge| eile| stress| ahnung)|ohne|verzichten? (?:ich |wir )?auf|minus|weg mit|raus mit
    - (?:entfernen|löschen|streichen|stornieren|vergessen) sie|entferne?|lösche?|streiche?|storniere?|vergiss
  removed:
    - (?:aus|von) (?:der|dem|meine[mr]|unsere[mr]) (?:bestellung|liste|warenkorb)|(?:kann|können) (?:weg|raus)|nicht (?:mehr )?nötig|entfernen|löschen|streichen|stornieren|weglassen|rausnehmen|herausnehmen|wegnehmen|abbestellen
    - '(?:weg|raus|heraus|nicht mehr|nicht)(?=\W*$|[,.;!]| (?:und|aber|bitte|danke|dann|sondern|aus|von|nehmen|lassen)\b)'
  less: ['weniger|zu viele?|zuviel|abziehen|(?:reduzier|verringer|senk)\w*(?= [^,.]{1,40} um )|um(?= \w+ (?:reduzieren|verringern|senken))']
  more: ['(?<!nicht )mehr|(?<!nur )noch(?:mals?)?(?! nicht| kein)|weitere[mnrs]?|extra|zusätzlich(?:e[mnrs]?)?|ein(?:en?)? zweite[nrs]?|erhöh\w*(?= [^,.]{1,40} um )|um(?= \w+ erhöhen)']
  adds: ["hinzufügen|dazunehmen|dazugeben|füge?|fügen|hinzu|dazu|auch|außerdem|ebenfalls|ergänzen?|vergessen|obendrauf"]
  keeps: ['behalten?|beibehalten|(?:bleibt|bleiben)(?! weg| lassen)|drin ?lassen|so lassen|(?:ist|sind) (?:ok|okay|gut|richtig|in ordnung)|passt(?! nicht)']
  changes: ["ändern|ändere|änder|mache?|machen|tausche?|tauschen|austauschen|ersetze?|ersetzen|wechseln|wechsle|setze?|setzen|korrigieren?|erhöhen?|reduzieren?|verringern|verringere|senken?|sollten?|sollen|daraus|draus"]
  becomes: ['(?:rauf|hoch|runter) auf|->|auf(?= (?:\d{1,3}|zwei|drei|vier|fünf|sechs|zehn)\W*(?:$|[,;]| und| bitte| ändern| erhöhen| reduzieren| setzen))']
  all: ["von (?:allem|allen|jede[mr])|jeweils|je|alles|alle|beides|beide"]
  one_of: ["ein(?:e[nrs]?|s)(?= (?:der|davon|von (?:den|denen|diesen|meinen))\\b)"]
  first: ['erste[ns]?(?= position| artikel| zeile| posten| eintrag)']
  last: ['letzte[ns]?(?= position| artikel| zeile| posten| eintrag)']
  owns: ["(?:habe?|haben) (?:ich |wir )?(?:schon|bereits)|bereits|eigene[mnrs]?|gekauft|bestellt|gefunden|probiert|letztes mal|beim letzten mal"]
  pronoun: ['ihn|davon|(?<!gibt )(?<!geht )es|(?:das|die|den|diese[ns]?)(?=\W*$|[,.;!]| (?:bitte|doch|wieder|nicht|raus|weg|auf|in|zweimal|entfernen|löschen|streichen)\b)']
  definite: ["der|die|das|den|dem|des|(?:mein|unser)(?:e[mnrs]?)?"]
  joins: ['und|plus|sowie|&|\+|dann|zusammen mit']
  pivot: ["auf|zu|in|durch|gegen|für|mit|um"]
  aside: ["an|am|im|bei|beim|von|vom|als|über|seit|weil|wegen|nach|vor|unter|ist|war"]
  wants: ["möchten?|will|wollen|brauchen?|bräuchten?|benötigen?|hätten?|gerne?|nehmen?|nehm|nimm|bekommen?|kriegen?|bestellen?|kaufen?|schicken?|bringen?|geben?|gib"]
by_how_many: '(?:erhöh|reduzier|verringer|senk)\w* (?:[^,.]{1,40} )?um'
either: "oder(?: ein(?:en?)?| der| die| das| den)?"
meant: "meinte|ich meine"
pair: "ein paar"
plural: '\w{3,}(?:en|ln|[^su]s)$'
counter: '(?:ganze[ns]? |volle[ns]? )?(?:packung(?:en)?|pakete?|päckchen|packerl|päckli|pack|tüten?|sackerl|säckli|beutel|flaschen?|dosen?|gläser|glas|becher|tuben?|rollen?|kartons?|schachteln?|kisten?|kästen|kasten|harassen?|säcke|sack|portion(?:en)?|bund|laibe?|stücke?)\b'
container: "(?!)"
no_noun: 'ge\w{3,}t|\w+lich|\w+ieren|heute|morgen|übermorgen|nächste\w*|hier|genug|kostet|kosten|liefern|schicken|bringen|kaufen|bestellen|mieten|leihen|ausleihen|abholen'
shortens: "(?!)"
stands_for_a_name: "artikel|position(?:en)?|posten|zeilen?|sachen?|dinge?"
asks: "haben sie|habt ihr|hast du|(?:führen|verkaufen) sie|(?:führt|verkauft) ihr|gibt es|gibt'?s|hat es|wie ?viele?|was kostet|was kosten|preis (?:für|von)"
gives_up: "(?:nein,? )?(?:dann |einfach |bitte )*(?:weglassen|überspringen|entfernen|streichen|löschen|(?:lass|lassen sie)(?: es| das| die| den)?(?: weg| sein)?|(?:vergiss|vergessen sie|streich|streichen sie) (?:es|das)|doch nicht|nicht nötig|(?:nichts|kein(?:e[nrs]?|s))(?: davon)?|weder noch)"
a_count: "menge|anzahl|stückzahl|stück|wie.viele?"
no_count: '\b(?:alter|\w*größe|jahr|\w*preis|kosten|tage?|nacht|nächte|stunden?|breite|höhe|etage|stockwerk|sitzplatz|zimmer)\b'
