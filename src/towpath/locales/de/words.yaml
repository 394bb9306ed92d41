# Model-written. The keys are those of ../en/words.yaml.
# Without umlauts, schön is schon, würde is wurde, hätte is hatte and könnte is konnte.

lists:
  # Not "doch", which denies a negative question, nor "schon gut" or "passt schon", which may wave it off.
  "yes":
    - ja+|jawohl|jawoll|jo|jap|jep|jup|j|ok(?:ay|e|ey)?|klar|na klar|sicher|genau|richtig|korrekt|stimmt(?! das| es)|exakt|absolut|natürlich|selbstverständlich|auf jeden fall|unbedingt|freilich|gerne?
    - bestätigen|bestätige|bestätigt|einverstanden|abgemacht|in ordnung|geht klar|los geht'?s|leg los|legen sie los|(?:mach|machen sie|machen wir) (?:das|es)|absenden|abschicken|ausführen
    - na gut|gut|guet|super|prima|perfekt|bestens|wunderbar|ausgezeichnet|top|tip+top+|passt(?! das| es)|👍
  yes_filler:
    - 'bitte|danke ?(?:schön|sehr)|danke|(?:vielen|besten|herzlichen) dank|merci(?: vielmals?)?|das|dies|es|ist(?! das| es| alles)|isch|alles|so|klingt|sieht|aus|für mich|mir|damit'
    - ich|bin|wäre|und|sehr|ganz|völlig|total|jetzt|dann|also|die angaben sind
  takes_note: ["ok(?:ay|e|ey)?|klar|gut|super|prima|perfekt|bestens|wunderbar|ausgezeichnet|top|in ordnung|verstehe|verstanden|gut zu wissen|aha|ach so|👍"]
  determiner: ["der|die|das|den|dem|des|(?:mein|unser|ein)(?:e[mnrs]?)?|'?nen"]
  definite: ["der|die|das|den|dem|des|(?:mein|unser)(?:e[mnrs]?)?"]
  speaks:
    - sprechen|sprichst|sprecht|spreche|spricht|sprich|reden|redest|rede|schreiben|schreibst|schreibe?|antworten|antwortest|antworte|verstehen|verstehst|verstehe|können|kannst|chatten|unterhalten
    - weitermachen|weiterreden|weiterschreiben|weiter|fortfahren|fortsetzen|wechseln|wechsle|wechsel|umstellen|umschalten|sprache|auf|in|zu
  "no": ['nein+|nee+|ne(?=\W*$|,| danke)|nö+|nei|naa+|n|nope|falsch|(?:eher|lieber|leider|gar|überhaupt|eigentlich|stimmt) nicht|nicht (?:wirklich|ganz)|auf (?:gar )?keinen fall|keinesfalls|negativ|niemals|nie|kein(?:e[nrs]?|s)|👎']

  polite: ["bitte|danke ?(?:schön|sehr)|danke|(?:vielen|besten) dank|merci|ok(?:ay)?|oh|ach|eigentlich|mal"]
  cancel: ['vergessen sie''?s|lassen sie(?:''?s| es) gut sein', "(?:das |anfrage |vorgang )?(?:abbrechen|verwerfen)|abbruch|(?:brich|brechen sie) (?:das |es )?ab|vergiss (?:es|das)|vergiss'?s|vergessen (?:sie|wir) (?:es|das)|lassen wir (?:es|das)|lass (?:es sein|gut sein)|stopp?|beenden|aufhören"]
  leaves: ['(?:lass|lassen sie|lassen wir) (?:es|das)|sein lassen|bleiben lassen|aufgeben|gebe auf|verzichte\w*|erledigt|woanders|anderswo|andermal|anderes mal|später|von vorne?|von anfang an|von neuem|nochmals?|noch einmal']
  restart: ["(?:noch ?mal |noch einmal |nochmals )?(?:von vorne?(?: anfangen| beginnen)?|neu (?:anfangen|beginnen|starten))|neustart|(?:alles )?zurücksetzen"]
  undo: ["(?:das )?rückgängig(?: machen)?|(?:mach|machen sie) (?:das |es )?rückgängig|(?:geh |gehen sie |(?:einen |ein )?schritt )?zurück"]
  handoff: ["(?:mit |zu )?(?:ein(?:e[mnr]?)? )?(?:echte[mnr]? )?(?:mensch(?:en)?|mitarbeiter(?:in)?|berater(?:in)?)(?: sprechen| reden| verbinden)?|(?:eine )?(?:echte )?person|kundendienst|kundenservice"]
  no_preference:
    - '(?:ganz |völlig )?egal|(?:ist )?(?:mir|uns) (?:gleich|wurscht|wurst)(?=\W*$)|wurscht|keine (?:besonderen? |bestimmten? )?(?:präferenz(?:en)?|vorlieben?|vorgaben?|wünsche)|spielt keine rolle|kommt nicht (?:drauf|darauf) an|beliebig'
    - '(?:wann|wo|was) (?:auch )?immer|(?:alles|beides) (?:ist )?(?:recht|ok|okay)|^(?:irgend(?:was|etwas|wo|wann|ein\w*)|jederzeit)(?=\W*$)|wie (?:sie (?:wollen|möchten|meinen)|du (?:willst|magst|meinst))|entscheiden sie|entscheide du|(?:suchen sie|such du) aus'
    - 'überspringen|wei(?:ß|ss) (?:ich |es )?(?:noch )?(?:nicht|net|ned|nöd|nid)|keine ahnung|kein plan|nicht sicher(?=\W*$)|die voreinstellung'
  none_of_these: ["(?:nichts|nix) (?:davon|von (?:beidem|alledem|dem))|kein(?:e[nrs]?|s) (?:davon|von (?:beiden|diesen|denen|allen))|kein(?:e[nrs]?|s)|weder noch|(?:etwas|was) anderes"]
  ordinal_filler: ["option|möglichkeit|variante|auswahl|nummer|nr|antwort|bitte"]
  earliest: ['früheste[mnrs]?|frühestmöglich\w*|nächstmöglich\w*|so früh wie möglich']
  latest: ['späteste[mnrs]?|spätestmöglich\w*|so spät wie möglich']
  a_day: ["datum|tag"]
  ends_a_name: []
  a_name: ['namen?|\w*nummer|\w*adresse']
  adds: ["hinzufügen|hinzu|dazu|ergänzen?"]
  switches: ["wechseln|wechsle|wechsel|jetzt|sofort|das neue"]
  opener: ["und|aber|also|übrigens|ach|oh|moment|warte|zuerst|nur|noch was|sag mal|sagen sie"]
  subject: ["ich|du|sie|wir|es|das|ja|ok|okay|klingt"]
  a_time: ["uhrzeit|zeit"]
  retracts: ["ich meinte?|ich meine|meinte ich|nein,? (?:moment|warte)|ups|hoppla|sorry|entschuldigung|pardon|das ist falsch|das stimmt nicht"]
  replaced_by: ["auf|zu|in|durch|gegen"]
  excepts: ['alles|alle|jede[mnrs]?(?: \w+)?|egal(?: \w+)?|immer|jederzeit']
  narrates: ["seit|seitdem|er|war|gewesen|passiert|passierte|begann|angefangen|ging"]
  numbered: ['rechnung|bestellung|auftrag|\w*nummer|nr\.?|zimmer|raum|referenz|id|ticket|konto|flug']
  calls_off:
    - stornier(?:e|en|st|ung)?|storno|annullier(?:e|en|st|ung)?|canceln|cancel|absagen?|abzusagen|abbestellen|abmelden|kündigen?|widerrufen?|zurückziehen|löschen?
    - '(?:sage?|sagen) (?:\w+ ){0,6}ab(?=\W*$|[,.!;])|(?:brauchen?|benötigen?|will|wollen|möchten?) (?:\w+ ){0,4}(?:doch nicht|nicht mehr)(?=\W*$|[,.!;])'
  please_dont: ['(?:nicht|keinesfalls|auf keinen fall|keine?|nichts) (?:\w+ ){0,2}(?:storn|annullier|cancel|absag|abbestell|abmeld|kündig|lösch|widerruf)\w*|(?:stornier|annullier|kündig|lösch)\w* (?:\w+ ){0,4}nicht|(?:sage?|sagen) (?:\w+ ){0,5}nicht ab|(?:fast|beinahe) (?:\w+ ){0,3}(?:storniert|abgesagt)']
  anew: ['(?:noch eine?n?|weitere[ns]?|zweite[ns]?|neue[ns]?|zusätzliche[ns]?|separate[ns]?) (?:buchung|bestellung|reservierung|reservation|termin|anfrage)|(?:noch ?mal|noch einmal|nochmals|erneut) (?:buchen|bestellen|reservieren|mieten)']
  undoes: ['stornier\w*|annullier\w*|absagen|löschen?|abbestellen|abmelden|kündigen?|verschieben?|umbuchen']
  by_now: ["jetzt|nun|doch|inzwischen|mittlerweile"]
  more_before: ['(?<!nur )noch|plus|weitere[ns]?|zusätzlich']
  more_after: ["mehr|extra|zusätzlich|dazu|weitere"]
  fewer_before: ["minus"]
  fewer_after: ['weniger|(?:\w+ ){0,3}(?:abgesagt|abgesprungen|(?:fällt|fallen) aus|(?:kann|können) nicht (?:kommen|mit))']
  later_before: ["(?:später|nach hinten) um"]
  later_after: ["später|nach hinten"]
  earlier_before: ["(?:früher|nach vorne?|vorverlegen|vorziehen) um"]
  earlier_after: ["früher|eher|nach vorne?|vorverlegen|vorziehen|vorverschieben"]
  excess: ['zu (?:knapp|klein|groß|teuer)', "zu (?:viele?|wenige?|lange?|kurz|früh|spät)|zuviel"]
  another: ["noch ein(?:e[ns]?|s)?|ein(?:en?)? (?:weitere|zweite)[nrs]?"]
  ones_own: ["(?:mein|unser)(?:e[mnrs]?)?"]
  wishes: ["ich (?:mag|liebe|bevorzuge|suche)|lust auf|appetit auf|auf der suche nach|am liebsten|wäre|klingt"]
  invites: ['beschreib\w*|erklär\w*|schilder[ne]|erzähl\w*|passiert|geschehen|was ist los|warum|weshalb|worum|sonst noch|problem']
  quantity: []
  everything: ["alles? (?:davon|zusammen)|alles|alle|beides|beide|sämtliche"]

  instead: ["stattdessen|lieber(?! als)|vergiss (?:es|das)|vergessen sie (?:es|das)|anders überlegt|umentschieden|wechseln? zu|ersetzen?"]
  correction: ["eigentlich|ich meinte?|ich meine|meinte ich|sorry|entschuldigung|pardon|moment|warte|ups|hoppla|korrektur|doch|lieber|sondern|^nein|^nee"]
  also: ["auch|außerdem|zusätzlich|zudem|ebenfalls|danach|anschließend|und dann|noch etwas|noch was|bei der gelegenheit|plus"]
  finish_first: ["später|danach|nachher|anschließend|fertig|abschließen|beides|zuerst|erst"]
  joiner: ["und außerdem|und auch|und dann|und danach|danach|außerdem|anschließend|sowie|und|plus|dann"]
  request:
    - '(?:ich|wir) (?:möchten?|will|wollen|brauchen?|bräuchten?|benötigen?|muss|müssen)|(?:möchten?|will|wollen|brauchen?|bräuchten?) (?:ich|wir)|(?:hätten?|würden?) (?:\w+ ){0,2}gerne?'
    - '(?:können|könnten|würden) sie|(?:kannst|könntest|würdest) du|könnt ihr|(?:kann|könnte|darf|soll) ich|können wir|hilf mir|helfen sie mir|lass uns|lassen sie uns|bitte \w+'

  open_question:
    - was|wo|wohin|woher|wann|warum|wieso|weshalb|wozu|wofür|womit|worum|woran|wer|wen|wem|wessen|welche[mnrs]?|wieviele?|wie(?! (?:gesagt|immer|besprochen|gehabt|üblich))|(?:bis|ab|seit) wann|um wie ?viel
    - (?:können sie|könnten sie|kannst du) mir (?:bitte )?(?:sagen|erklären)|sagen sie mir|sag mir|wissen sie|weißt du|ich frage mich|ich (?:möchte|wüsste) (?:gerne? )?wissen
  closed_question: ["(?:ist|sind|seid|bist|war|hat|haben|habt|hast|kann|können|könnt|kannst|darf|dürfen|muss|müssen|soll|wird|werden|gibt|geht|gilt|kostet|braucht|bieten|bietet|liefern|liefert|akzeptieren) (?:ich|du|sie|ihr|wir|es|er|man|das|dies|diese[rs]?|der|die|meine?|ihre?)|gibt'?s"]
  proposal: ['geht(?:''?s| es| das)? auch', "wie (?:wäre|wär)(?: es|'?s)|was ist mit|was halten sie von|was hältst du von|warum nicht|(?:können|könnten|würden|kannst|könntest|kann|könnte|darf) (?:sie|du|wir|ich)(?! (?:mir |uns )?(?:bitte )?(?:sagen|erklären|fragen))|(?:ist|wäre) es möglich|ginge|geht (?:es |das )?auch|haben sie|habt ihr|hast du"]
  question_inside: []
  elides: ['^\W*(?:und|oder|für|aber)']

  negator: ['zu \w+ für', 'keine weiteren|nicht(?! nur)|net|ned|nöd|nid|nichts(?= zu| allzu)|nie|niemals|kein(?:e[mnrs]?)?|keinesfalls|auf keinen fall|ohne|außer|ausgenommen|abgesehen von|statt|anstatt|anstelle|alles andere als|weder']
  rules_out: ["(?:kein(?:e[mnrs]?|erlei)?|nicht|ohne|nie|niemals)(?: (?:sehr|so|wirklich|besonders|anzeichen (?:von|für)))?"]
  bare_negator: ["kein(?:e[mnrs]?|erlei)?|null"]
  remover: ["entferne?|lösche?|streiche?|storniere?|(?:entfernen|löschen|streichen|stornieren|vergessen) sie|vergiss|weg mit|raus mit|minus"]
  negation_gap: ["der|die|das|den|dem|des|(?:ein|mein|unser|dies)(?:e[mnrs]?)?|am|an|im|in|um|auf|für|zu|zum|zur|mit|von|vom|bei|beim|nach|so|sehr|allzu|wirklich|unbedingt|mehr|gerne?|bitte|mal|lust|interesse"]
  negated_after:
    - (?:geht|passt|klappt|kann|können|schaffe|schaffen) (?:(?:es|das|ich|wir|bei|mir|uns|für|mich|leider|doch|gar|überhaupt|auch|eher|sich) ){0,4}(?:nicht|net|ned|nöd|nid|schlecht)
    - (?:ist|wäre) (?:(?:mir|uns|leider|doch|eher) ){0,3}(?:nicht (?:gut|möglich|drin)|schlecht|ungünstig|unmöglich|falsch|zu (?:spät|früh))|fällt (?:aus|weg|flach)|(?:habe?|haben) (?:ich|wir) (?:leider )?keine zeit|(?:bin ich|sind wir) (?:nicht da|verhindert)
  removed_after:
    - '(?:(?:bitte|doch|lieber|aber|leider|eher|besser) ){0,3}(?:nicht|net|ned|nöd|nid)(?: mehr)?(?=\W*$|[,.;!]| (?:aber|sondern)\b)'
    - (?:brauchen?|will|wollen|möchten?|mag|mögen) (?:ich|wir) (?:(?:doch|lieber|gar|auch) ){0,2}(?:nicht|keine?[ns]?)|(?:ist|sind) nicht nötig|(?:lassen wir|lasse? ich|lassen sie) (?:(?:doch|bitte|lieber|besser) ){0,2}weg|(?:kann|können) (?:weg|raus)|(?:bitte |wieder ){0,2}(?:weglassen|entfernen|streichen|rausnehmen|herausnehmen)
  opposite: ["un|in|nicht[ -]?"]
  idiom: ["wie lange?|so lange|kurz gesagt|warum nicht|nicht nur|nicht sicher|nicht wahr|kein problem|keine sorge|keine ursache|guten? (?:morgen|tag|abend|nacht)|schönen (?:tag|abend)|grüß gott"]
  "and": ["und|oder|sowie|noch|&"]
  by: ["mal"]
  "or": ["oder"]
  concludes: ["also|daher|deshalb"]
  contrast: ["aber|sondern|jedoch|allerdings|obwohl|nur|weil"]
  replaces: ["nur|bloß|stattdessen|lieber|ändern|ändere|änder|ersetzen?|wechseln?|(?:mach|machen sie) (?:daraus|draus)|sollte"]
  changes: ['falsch geschrieben', "ändern|ändere|änder|abändern|änderung|tauschen?|austauschen|ersetzen?|wechseln|wechsle|verschieben?|verschoben|verlegen?|vorverlegen|vorverschieben|umbuchen|aktualisieren?|bearbeiten?|korrigieren?|anpassen|andere[mnrs]?|anders|falsche?[mnrs]?"]
  is: ["ist jetzt|ist nun|soll(?:te)?(?: sein)?|muss|lautet|heißt|beträgt|wäre|ist|sind|war|als|auf|von"]

  answer_yes: ['unbedingt', '(?<!ist )(?<!hat )(?<!bin )(?<!habe )(?<!war )(?<!es )(?<!na )ja+|jawohl|jo|jap|jep|jup|(?:j|klar|sicher|genau|richtig|korrekt|stimmt|absolut|definitiv|natürlich|allerdings|freilich|gerne?|auf jeden fall)(?=\W*$|,)|leider ja|das (?:stimmt|ist richtig|trifft zu)|trifft zu|👍']
  unsure:
    - 'wei(?:ß|ss) (?:(?:ich|es|das|leider|auch|noch|gerade|wirklich|gar) ){0,4}(?:nicht|net|ned|nöd|nid)(?: mehr| genau)?|kann (?:(?:ich|es|das|mich|leider|daran) ){0,4}nicht (?:mehr |genau )?(?:sagen|erinnern|beurteilen|prüfen)|erinnere (?:ich )?mich nicht|nicht (?:ganz |so |wirklich )?sicher|unsicher|keine ahnung|keinen? plan|wer weiß'
    - 'habe? (?:ich |es |das ){1,2}vergessen|schwer zu sagen|nicht (?:nachgesehen|nachgeschaut|geprüft|probiert|ausprobiert)|^\W*(?:vielleicht|eventuell|möglicherweise|kann sein|jein|unbekannt|keine angabe|überspringen|weiter|nächste frage)(?:,? bitte)?\W*$'
  stops: ["stopp?|(?:hier )?aufhören|schluss|genug|(?:das|es) reicht|beenden"]
  result: ["ergebnis(?:se)?|resultat|vermutung|einschätzung|fazit|fragen|stopp?|aufhören"]
  reports: ["gelöst|behoben|erledigt|funktioniert|geht wieder|läuft|klappt|geklappt|geholfen|immer noch|noch immer|weiterhin|nichts gebracht|unverändert|kein erfolg"]
  another_time: ["andere[mnrs]? (?:zeit|zeitpunkt|jahr)|falsche[mnrs]? (?:zeit|zeitpunkt|jahr)|nicht (?:damals|in dem jahr|zu der zeit)|früher|später|davor|danach|(?:zeit|zeitpunkt|jahr) (?:stimmt nicht|ist falsch|war anders)"]
  last_answer: ["ich meinte|(?:meine |die |bei der )?(?:letzten?|vorigen?|vorherigen?) (?:antwort|frage)(?: sollte| war| ist)?"]
  revises: ['eigentlich|ich meinte|meinte ich|sorry|entschuldigung|ups|hoppla|moment|korrektur|irrtum|geirrt|vertan|vertippt|mein fehler|doch nicht|doch eher|anders überlegt|^\W*(?:bitte )?(?:ändere|ändern sie|korrigiere|korrigieren sie)']
  reasks: ["ändern|ändere|korrigieren?|berichtigen?|wiederholen?|geirrt|vertan|zurück zu[mr]?|noch ?mal fragen|zurücknehmen|zurückziehen|entfernen?|vergiss|vergessen sie|ignorieren?"]
  withdraws: ['entfernen?|löschen?|streichen?|zurückziehen|zurücknehmen|rausnehmen|herausnehmen|weglassen|vergiss|vergessen sie|ignorieren?|nicht (?:mitzählen|berücksichtigen)|zählt nicht']
  unhappened: ["(?:nie|nicht) (?:passiert|geschehen|stattgefunden)|gab es nie"]
  limit_before: ['vor(?= (?:dem jahr |ende |anfang |mitte )?\d{4})|vor de[mr]|nach|bevor|nachdem']
  limit_after: []
  picks: ["nehmen?|nimm|wählen?|entscheiden?|probieren?|versuchen?|übernehmen?|bleiben? bei"]
  dated_as: ["(?:war|waren|passierte|geschah)(?: (?:eigentlich|doch|erst|schon|im|am|etwa|um|jahr))*"]
  incidental: ["(?:mein|unser|sein|ihr)(?:e[mnrs]?)?|mit|für|wegen|aufgrund|nach|vor|während|bei|beim|von"]
  refuses_date: ["(?:nicht|statt|anstatt)(?: im jahr| im| am| um)?"]
  about_when: ["passiert|passierte|geschah|damals|ungefähr|etwa|circa|ca|irgendwann|herum|jahr|jahre|monat|zeit|glaube|erinnere|erinnern|fällt|spontan|bisher|gerade|genau|sicher"]
  afterwards: ["dann|danach|später|darauf|daraufhin|schließlich"]
  latest_event: ["letzte[mnrs]?|vorige[mnrs]?|vorherige[mnrs]?|ereignis|eintrag|gesagt|genannt"]
  someone_else: ['(?<!und )meine? (?:mutter|mama|vater|papa|eltern|sohn|tochter|bruder|schwester|oma|opa|groß\w+|freund(?:in)?|frau|mann|partner(?:in)?) (?:hat|hatten?|haben|ist|sind|war|waren|wurden?|bekam|verlor|zog|heiratete)(?! mich)']
  incidental_after: []
  unfulfilled: ['(?:fast|beinahe)(?! \d)|wollten?|sollten?|geplant|hatten? vor|hofften?']
  next_event: ["und|dann|danach|außerdem|auch|sowie"]
  same_time: ["und|auch|gleichzeitig"]
  none_of: ["keine weiteren|kein(?:e[mnrs]?|s|erlei)?|null|nichts|nix|weder|niemals|nie"]
  once: ["einmal|ein mal"]
  auxiliary: []
  so_far: ["bisher|bislang|bis jetzt|seit|gewesen|gehabt|noch nie|noch nicht"]
  mistaken: ['vertan|verzählt|verschrieben', 'falsch geschrieben', "falsch|fehler|irrtum|tippfehler|vertippt|versehen"]
  untried: ["(?:nicht|nie) (?:nachgesehen|nachgeschaut|geschaut|geprüft|überprüft|probiert|ausprobiert|versucht|gemessen|getestet)"]
  twice: ["zweimal|zwei mal"]
  times: ["mal", "x"]
  every: ["jede[mnrs]?|alle"]
  every_other: ["jede[mnrs]? zweite[ns]?"]
  half_a: ["(?:ein(?:e[mnr]?)? )?halbe[mnrs]?"]
  a_few: ["ein paar|paar|einigen?|mehreren?|wenigen?"]
  an: ["ein(?:e[mnr]?)?|jede[mnrs]?|pro|je|am|im|in der"]
  above: ["mehr als|über|oberhalb|(?:älter|länger|größer|höher) als|mindestens|wenigstens|>"]
  below: ["weniger als|unter|unterhalb|(?:jünger|kürzer|kleiner|niedriger) als|nicht (?:einmal|mal|ganz)|fast|knapp|höchstens|maximal|bis zu|<"]
  above_after: ['\+|plus|(?:oder|und) (?:mehr|älter|länger|darüber)|aufwärts']
  below_after: ["oder (?:weniger|jünger|kürzer|darunter)"]
  glue:
    - der|die|das|den|dem|des|(?:ein|mein|unser|dein|sein|ihr|dies)(?:e[mnrs]?)?|es|ich|wir|du|sie|er|man|sich|mich|mir|uns|da|dort|von|vom|zu|zum|zur|am|im|beim|für
    - ist|sind|bin|war|waren|gewesen|hat|habe?|haben|hatten?|wird|werden|wurden?|kann|können|lässt|gibt|scheint|wirkt|macht|machen|tut|bleibt
    - sehr|wirklich|ziemlich|so|nur|auch|noch|schon|sogar|immer|oft|manchmal|ständig|dauernd|etwas|bisschen|bissl|bisserl|irgendwie|eigentlich|richtig|plötzlich|mehr|gar|überhaupt|ganz|total|leider|halt|einfach
  perceives: ["hören?|hört|gehört|sehen?|sieht|gesehen|bemerkt|merke|aufgefallen|rieche|spüre|fühle|finde|glaube|denke|anzeichen|(?:sichtbar|deutlich|ungewöhnlich|seltsam|komisch|merkwürdig)(?:e[mnrs]?)?|andere[mnrs]?|viel|solche[mnrs]?"]
  denial: ["nein|nicht|net|ned|nöd|nid|nichts|nix|nie|niemals|kein(?:e[mnrs]?|s|erlei)?|ohne|weder|unmöglich|weigert sich"]
  no_denial: ["nicht nur|nicht wahr|ohne (?:pause|ende|unterbrechung|unterbruch)"]
  denied_after: ['[:?=-]\s*(?:nein|nee|keine?|nie)(?=\W*$|,)|(?:ist |sind )?(?:weg|fehlt|fehlen|verschwunden)(?=\W*$)']
  new_statement: ["ich|es|wir|er|sie|da|der|die|das|meine?|diese[rs]?"]
  locates: ["an|am|in|im|bei|beim|aus|von|vom"]
  is_fine: ['(?:ist|sind|scheint|wirkt|funktioniert|geht|läuft) (?:noch |ganz )?(?:in ordnung|ok|okay|einwandfrei|problemlos)|funktioniert(?: noch)?(?=\W*$)']
  unreal: ["sollten?|soll|falls|vielleicht|eventuell|angst|sorge|befürchte|früher|kaum|selten|dauert ewig|nur schwer|nur wenn"]
  concedes: ["genug,? aber"]
  ceases: ["still|leise|ruhig|hört (?:es |das )?auf|verschwindet|weg|in ordnung|gut|ok|okay"]
  whenever: ["immer wenn|wenn|sobald|während|beim"]
  whenever_after: []
  aspect: []
  presupposes: ["warum|wieso|weshalb|wie|was|wo|woher"]
  conjunction: ["und|oder|wenn|sobald|während|falls|ob|dass|weil|seit|seitdem|nachdem|bevor|bis|mit|sowie|dann|sondern"]
  denied_too: ["oder|noch"]
  judges: ["problem(?:e|en)?|ärger|störung|kaputt|defekt|tot|aus|falsch|in ordnung|ok|okay|gut|schlecht|normal|wegen"]
  vague_answer: ['(?:ab)?normal|vorhanden|fehlt|keine?|andere[rs]?|sonstiges?|beides?|alles?|etwas|niedrig|mittel|hoch|klein|groß|kurz|lang|gut|schlecht|leicht|schwer|stark|ok|an|aus|neu|alt|links|rechts|immer|nie|manchmal|oft|ja|nein|eins|gleich|anders|unbekannt|\w|[\d.,]+']

  leads_to_a_question: ["^und|bitte|darf ich fragen|(?:können|könnten|würden) sie mir (?:sagen|verraten)"]
  asks:
    - was|welche[mnrs]?|wann|wo|wer|wie|viele?|ist|sind|war|waren|sein|hat|haben|hatten?|kann|können|könnten?|wird|werden|würden?|soll|sollen|darf|gibt|lautet
    - ich|mir|sie|ihnen|ihr(?:e[mnrs]?)?|es|da|etwas|jemals|schon|noch|denn|mehr|bitte|sagen|möchten|gerne?|lieber|passt|besten|passiert|bemerkt|sehen|hören
  links: ["der|die|das|den|dem|des|(?:ein|dies)(?:e[mnrs]?)?|von|vom|in|im|an|am|auf|zu|zum|zur|für|aus|mit|bei|beim|über|um|während|oder"]
  connects: ["ja|nein|jedoch|allerdings|leider|auch|außerdem|sonst|ansonsten|stattdessen|zum beispiel|kurz gesagt|im allgemeinen|grundsätzlich"]
  new_clause: ["und|aber|also|weil|denn|da|während|sodass|deshalb|daher|sondern"]
  particular: ["ich|mir|mich|(?:mein|dein|ihr)(?:e[mnrs]?)?|ihnen|dir|dich|(?:sie|wir) (?:haben|hatten|werden|waren)|(?:haben|werden) (?:sie|wir)|du (?:hast|wirst|bist)|wurden?|worden|jetzt|nun|bereits|schon|soeben|gerade"]
  completed: ['(?:ab|an|auf|aus|ein|um|vor|weiter|zurück)?ge\w{3,}(?:t|en)|\w{3,}iert|bestätigt|bestellt|bezahlt|erledigt|erstattet|erstellt|verschickt|versandt|verschoben|überwiesen|vereinbart|fertig|bereit|erfolgreich']
  supposes: ["wenn|falls|sobald|sofern|solange|nachdem|bevor|bis|während|vorausgesetzt|es sei denn"]

  filler:
    - (?:gibt|geht|ist|wär|hab|mach|passt|wie)'s|gibts|gehts|wärs|bin|bist|ist|isch|sind|seid|sei|war|warst|waren|wäre|wären|wär|gewesen|habe?|hast|hat|haben|habt|hatten?|hätten?|hättest|hätt|gehabt|werden?|wirst|wird|werdet|wurden?|würden?|würdest|würd|worden
    - der|die|das|den|dem|des|(?:ein|kein|mein|dein|sein|ihr|unser|dies|irgendein)(?:e[mnrs]?)?|euer|eure[mnrs]?|jene[mnrs]?|ne|nen|nem|ner|s|dessen|deren|denen
    - ich|mich|mir|du|dich|dir|er|ihn|ihm|sie|ihnen|es|wir|uns|euch|man|sich|selbst|selber|jemand|etwas|was|irgendwas|irgendetwas|da|dort|hier|dafür|damit|dazu|davon|daran|darauf|daraus|darum|dabei|darüber|drauf|draus|dran
    - kann|kannst|können|könnt|könnten?|könntest|soll|sollst|sollen|sollten?|muss|musst|müssen|müssten?|darf|darfst|dürfen|dürften?|will|willst|wollen|wollt|wollten?|möchten?|möchtest|möcht|mag|magst|mögen
    - an|am|ans|auf|aufs|aus|bei|beim|bis|durch|für|fürs|gegen|in|im|ins|mit|nach|über|um|ums|von|vom|zu|zum|zur|ab|per|wegen|als|und|oder|aber|sondern|denn|dass|ob|wenn|falls|weil|also|so|dann
    - bitte|danke ?schön|danke|(?:vielen|besten) dank|merci|ok|okay|ja|jo|nein|nee|nö|nicht|na|naja|tja|ach|oh|ups|äh+m?|hm+|sorry|eigentlich|wirklich|nur|bloß|auch|noch|schon|doch|mal|halt|eben|eh|wohl|etwa|einfach|vielleicht|eventuell|wahrscheinlich|stattdessen|lieber|liebsten|eher|gerne?|wieder|nochmals?|jetzt|nun|leider|übrigens|gell
    - brauchen?|brauch|braucht|bräuchten?|benötigen?|wünschen?|bevorzugen?|denke|glaube|meinte|sage?|sagen|sagte|gesagt|mache?|machen|macht|tun|tu|ändern|ändere|änder|setze?|setzen|wechseln|wechsle|nehmen?|nehm|nimm|nimmst|wählen?|geben?|gib|gibt|gehen?|geht|ginge|lass|lassen|bekommen?|kriegen?|verwenden?|benutzen?|probieren?|versuchen?|hinzufügen|füge|fügen|hinzu|vergessen|verschieben?
    - gut|super|prima|perfekt|besser|besten|klingt|passt|passen|wie|klar|genau|richtig|hallo|hi|hey|hoi|servus|grüezi|moin|sehr|ganz|alle|alles
  lead_in:
    - ja|jo|nein|nee|ok|okay|klar|gerne?|na ja|naja|na|tja|ach|oh|äh+m?|hm+|also|und|aber|eigentlich|sorry|entschuldigung|bitte|vielleicht|wahrscheinlich|einfach|hallo|hi|servus|grüezi|moin|danke
    - ich (?:denke|glaube|schätze|meine|meinte|sagte)|(?:es|das) (?:ist|war|wäre|heißt|lautet)|(?:er|sie) (?:heißt|lautet)|hier ist|es geht (?:mir |uns )?um|(?:mach|machen sie) (?:daraus|draus)|(?:ändere|ändern sie) (?:es|das) (?:in|auf|zu)
    - 'wie (?:wäre|wär)(?: es|''?s) mit|sagen wir|nehmen wir|(?:nenn|nennen sie|nennen wir) (?:es|mich)|nimm|nehmen sie|schreib|schreiben sie'
  short_lead_in:
    - ich|wir|(?:können|könnten) sie|kannst du|möchten?|will|wollen|brauchen?|hätten?|würden?|mag|lieber|am liebsten|lust auf|suchen?|bin|sind|ist|heiße|namens
    - fahren?|fliegen?|reisen?|gehen?|kommen?|wohnen?|leben?|nehmen?|es|nach|für|in der nähe von|in|im|bei|beim|von|aus|ab|zum|zur|mit|auf den namen|auf|unter|ein(?:e[mnr]?)?|so etwas wie|etwas|irgendwo
  tail:
    - bitte|danke ?schön|danke|(?:vielen|besten) dank|merci|(?:denke|glaube|schätze) ich|(?:wenn|falls) möglich|wenn (?:es|das) geht|vielleicht|stattdessen|für mich|am liebsten|am besten|dann|heute abend|heute|und|oder|auch
    - '(?:wäre|ist|klingt) (?:sehr |ganz |echt )?(?:gut|super|prima|toll|perfekt|schön|ok|okay|in ordnung)|passt(?: mir| uns)?(?: gut)?'
  short_tail: ["am|um|für|in|im|nach|von|ab|bis|mit|zum|zur|der|die|das|den|ein(?:e[mnr]?)?|fahren|fliegen|reisen|gehen|buchen|reservieren|bestellen|schicken|senden|liefern|überweisen|eintragen|ändern"]
  dubs: ["nimm|nehmen sie|verwende|verwenden sie|speichere|speichern sie|trage?|tragen sie|setze?|setzen sie|schreibe?|schreiben sie"]
  as_the: ["als|für (?:den|die|das)"]
  street: ['\w*straße|\w*str|\w*gasse|\w*allee|\w*chaussee']
  staff: ['mensch\w*|\w*mitarbeite\w+|person(?:al)?|\w*berater\w*|jemand\w*|wem|chef\w*|inhaber\w*|vorgesetzte\w*|kolleg\w+|\w*dienst|\w*service|support|team|ansprechpartner\w*|hotline|verbinden|verbinde|durchstellen|roboter|bot|maschine|rückruf|zurückrufen|persönlich']
  goes_back: ['rückgängig|zurück\w*|vorherige\w*|vorige\w*|letzte\w*|schritt|davor']
  measured_in: ['in der']
  street_address: ['(?:(?:zur|zum|an der|auf dem|auf der|am|im) [a-zß]+(?:e[nr] [a-zß]+)? \d{1,3}[a-z]?(?=, \d{4,5} [a-z]))', '(?:[a-zß]+er |(?:alte|neue|lange|große|kleine|obere|untere) )?(?:[a-zß]+-){0,3}[a-zß]*(?:straße|str\.?|weg|platz|gasse|allee|ring|damm|ufer) ?\d{1,4}[a-z]?(?:/\w+)*(?! ?(?:uhr|personen|[.:]\d))(?:,? \d{4,5} (?:st\. |bad )?(?!uhr|euro)[a-zß-]{3,})?']
  name_link: ["von|vom|van|zu|zum|zur|der|den|am|an|im|ob|und|de|la|di|da"]
  generic: ["hat|haben|ist|sind|braucht|möchte|enthält|mit|ob|wert|anzahl|zahl|nummer|text|id|gewünschte?[rs]?"]

ordinals:
  {erste: 1, erster: 1, erstes: 1, ersten: 1, erstens: 1, zweite: 2, zweiter: 2, zweites: 2, zweiten: 2, zweitens: 2,
   dritte: 3, dritter: 3, drittes: 3, dritten: 3, drittens: 3, vierte: 4, vierter: 4, viertes: 4, vierten: 4,
   fünfte: 5, fünfter: 5, fünftes: 5, fünften: 5, sechste: 6, sechster: 6, sechstes: 6, sechsten: 6,
   letzte: -1, letzter: -1, letztes: -1, letzten: -1, ersteres: 1, letzteres: 2}

synonyms:
  - [groß, große, großer, großes, großen]
  - [klein, kleine, kleiner, kleines, kleinen]
  - [mittel, mittlere, mittleren, mittelgroß]
  - [dringend, eilig, so schnell wie möglich, schnellstmöglich]
  - [drinnen, innen, innenbereich]
  - [draußen, außen, außenbereich, im freien]
  - [zum mitnehmen, mitnehmen, take-away]
  - [abholung, abholen, selbstabholung]
  - [lieferung, liefern, zustellung]
  - [hin und zurück, hin- und rückfahrt, retour, hin und retour]
  - [anfänger, anfängerin, einsteiger, einsteigerin, neuling]
  - [monatlich, jeden monat, einmal im monat]
  - [wöchentlich, jede woche, einmal pro woche]
  - [jährlich, jedes jahr, einmal im jahr]
  - [fahrrad, velo]
  - [handy, mobiltelefon, natel]
  - [krankenhaus, spital]

kinds:
  people:
    named: (?:personen|gäste|teilnehmer|passagier)(?:(?:an)?zahl)?|gruppe(?:ngröße)?|teilnehmende|passagiere|reisende|fahrgäste|plätze|tickets?
    also_called: personen(?:(?:an)?zahl)?
    before: tisch für|gruppe von|platz für|zimmer für|wir sind|sind wir|wir wären|zu|für
    after: person(?:en)?|pers|leuten?|gast|gästen?|erwachsene[nr]?|kind(?:ern?)?|von uns|passagiere|reisende|plätze|tickets?|billette?|teilnehmer|teilnehmende
  year:
    named: (?:bau|geburts|modell|kauf|steuer)?jahr|jahrgang
    before: im jahr|aus|von|für|seit|baujahr|jahrgang
  age:
    named: (?:lebens|mindest|höchst)?alter
    before: im alter von
    after: 'jahre? alt|-?jährig\w*'
  amount:
    named: '\w*betrag|\w*preis|\w*kosten|\w*budget|\w*summe|\w*gebühr|gehalt|lohn|\w*einkommen|anzahlung|kaution'
    before: zahlen?|bezahlen?|überweisen?|senden?|kostet|budget von|bis zu|höchstens|maximal|unter
  origin:
    named: von|herkunft|quelle|start(?:ort|punkt|datum|bahnhof)?|abfahrt(?:s(?:ort|bahnhof))?|abflug(?:ort|hafen)?|abhol(?:ung|ort|adresse)|beginn|anreise(?:tag|datum)?|check[ -]?in
    also_called: startort|abfahrtsort
    before: 'von|vom|ab(?: dem)?|aus|zwischen|start in|abfahrt in|anreise(?: am)?'
    frame: '(?:von|ab) (?P<value>[a-z][\w .''-]{1,30}?) nach(?= )'
    proper: true
  destination:
    named: 'nach|bis|(?:reise|fahrt)?ziel(?:ort|bahnhof|adresse|flughafen)?|\w*empfänger(?:in)?|ende|enddatum|rückgabe|rückfahrt|rückflug|ankunft(?:sort)?|abreise(?:tag|datum)?|check[ -]?out'
    also_called: ziel|zielort
    before: 'nach|bis(?: zum| zur)?|zum|zur|an|richtung|zurück(?: am)?|abreise(?: am)?'
    frame: '(?:von|ab) (?:(?!ich |wir |und )[a-z][\w.''-]* ){1,4}nach (?P<value>[a-z][\w .''-]{1,30})'
    proper: true
  place:
    named: stadt(?:teil)?|(?:wohn|stand)?ort|ortschaft|gemeinde|gegend|region|(?:bundes)?land|kanton|bezirk|viertel|quartier|wo
    before: in der nähe von|in|bei|nahe|rund um
    frame: '(?:in der nahe von|in(?! (?:ordnung|der|dem|den|die|das|ein\w*)\b)) (?P<value>[a-z][\w .''-]{1,30})'
    proper: true
  venue:
    named: restaurant|lokal|gasthaus|hotel|veranstaltungsort|laden|geschäft|filiale|kino|theater|klinik|praxis|ordination|standort|adresse|firma|unternehmen
    before: im|bei|beim|namens
    proper: true
  person:
    named: ^(?:(?:ihr|dein|vollständiger|voller) )?(?:vor|nach|familien|kunden|kontakt|gast|patienten)?name$|^vor- und nachname$|^(?:kunde|kundin|patient(?:in)?|gast|ansprechperson|ansprechpartner(?:in)?|kontaktperson)$
    also_called: namen?
    before: mein name ist|ich heiße|ich bin|hier ist|hier spricht|(?:auf|unter) de[nm] namen|name ist|nennen sie mich|nenn mich
    frame: '(?:mein name ist|ich hei(?:ß|ss?)e|(?:auf|unter) de[nm] namen) (?P<value>[a-z][\w .''-]{1,30})'
    proper: true
  title:
    named: '\w*titel|\w*name|bezeichnung'
    also_called: titel
    before: namens|mit dem (?:titel|namen)|heißt
  phone:
    named: '\w*telefon\w*|handy\w*|rufnummer|mobil\w*'
    also_called: 'tel|telefon\w*|handy\w*|mobil|nummer'
  address:
    named: '(?<!mail[ -])(?<!web[ -])(?!e?mail|web|internet)\w*adresse|\w*anschrift|straße'
  prose:
    named: '\w*beschreibung|details?|einzelheiten|fehler|störung|schaden|problem|anliegen|grund|begründung|notiz(?:en)?|nachricht|mitteilung|kommentare?|(?:an|be)merkung(?:en)?|hinweise?|zusammenfassung|feedback|rückmeldung|frage|symptome?|beschwerden?|text|wünsche|anweisung(?:en)?|was|warum|\w*zweck|thema|betreff'
    prose: true

background:
  - wie wird das Wetter morgen
  - erzähl mir einen Witz
  - wer hat gestern das Spiel gewonnen
  - wie heißt die Hauptstadt von Kanada
  - wie tief ist der Bodensee
  - schreiben Sie mir ein Gedicht über den Herbst
  - wie lange muss ein Ei kochen
  - spiel etwas Musik
  - was ist der Sinn des Lebens
  - übersetze diesen Satz ins Italienische
  - wie weit ist der Mond entfernt
  - wer regiert gerade in Österreich
  - ich möchte Klavier spielen lernen
  - kannst du mir bei den Hausaufgaben helfen
  - ich brauche eine neue Winterjacke
  - empfehlen Sie mir einen guten Krimi
  - warum ist der Himmel blau
  - wie bekomme ich Rotwein aus dem Teppich
  - wie spät ist es
  - meine Katze miaut die ganze Nacht
  - wann ist die Mauer gefallen
  - schreib eine Python-Funktion, die eine Liste sortiert
  - ich würde gern eine Pizza bestellen
  - mach bitte das Licht aus
  - zeig mir die aktuellen Fußballergebnisse
  - wo finde ich eine gute Zahnärztin
  - bist du ein Roboter
  - mir ist langweilig
  - wie viel wiegt ein Blauwal
  - können Sie mir einen Flug buchen
  - asdf qwertz yxcv
  - hallo zusammen
  - vielen herzlichen Dank
  - ja, das passt so
  - nein, das stimmt nicht
