# Model-written. The keys are those of ../en/phrases.yaml.
phrases:
  list_separator: ", "
  sentence_separator: " "
  range_separator: " bis "
  moment: "{day}, {time} ({zone})"
  stated: "{text}"

  abilities: "Dabei kann ich helfen:\n\n{tasks}"
  and_more: "und {count} mehr"
  started: ["Dabei helfe ich gern.", "Gern, das mache ich.", "Sehr gern."]
  begun: ["Beginnen wir mit „{task}“.", "Ich verstehe das als „{task}“."]
  ready: ["Das habe ich notiert.", "So habe ich Sie verstanden.", "Hier sind Ihre Angaben."]
  unsure: ["Ich möchte sichergehen, dass ich Sie richtig verstehe.", "Das lässt sich unterschiedlich verstehen."]
  noted: ["Notiert: {value}.", "Alles klar: {value}.", "Danke, ich habe notiert: {value}."]
  taken: ["Danke, die Angabe „{slot}“ habe ich.", "Die Angabe „{slot}“ ist notiert."]
  changed: ["Bei „{slot}“ steht jetzt: {value}.", "Das habe ich eingetragen. {slot}: {value}."]
  flagged: ["Bei „{slot}“ notiert: {value}."]
  cleared: ["Ich habe die Angabe „{slot}“ gelöscht.", "Ich habe die Angabe „{slot}“ entfernt."]
  unchanged: ["Es hat sich nichts geändert.", "Damit bleibt alles, wie es war."]
  remaining: ["Es fehlen noch {count} Angaben.", "Ich brauche noch {count} Angaben."]
  remaining_one: ["Es fehlt noch eine Angabe.", "Nur noch eine Sache."]
  from_agent: Ihr Agent hat diese Anfrage vorbereitet.
  all_set: ["Damit habe ich alles.", "Das war die letzte Angabe."]
  needed: "Ohne die Angabe „{slot}“ komme ich nicht weiter."
  undone: Ich habe das rückgängig gemacht.
  nothing_to_undo: Es gibt nichts rückgängig zu machen.

  no_longer_applies: "Die Angabe „{slot}“ entfällt jetzt, daher habe ich sie weggelassen."
  no_longer_offered: "„{value}“ steht bei „{slot}“ jetzt nicht zur Wahl."
  only_option: "Bei „{slot}“ habe ich „{value}“ eingetragen, denn das ist die einzige Möglichkeit."
  sign_in: "Bitte melden Sie sich zuerst an und fragen Sie mich dann noch einmal: {task}."
  nothing_stands: Ich finde hier nichts von Ihnen, was sich gerade ändern oder stornieren ließe.
  standing_changed: Das wurde inzwischen geändert. Bitte sehen Sie es sich noch einmal an.
  edit_again: "Bitte sagen Sie noch einmal, was sich bei „{slot}“ ändern soll."
  standing_busy: Das ist noch in Bearbeitung und lässt sich daher noch nicht ändern oder stornieren.
  amended_nothing: Dabei wurde nichts geändert und nichts storniert.
  standing_label: Vorgang
  no_options: "Mit diesen Angaben ist bei „{slot}“ nichts verfügbar. Sie können eine Angabe ändern oder abbrechen."
  options_unavailable: "Ich konnte die Auswahl für „{slot}“ nicht laden. Bitte versuchen Sie es gleich noch einmal."
  unverified: Ich konnte die Angaben gerade nicht prüfen. Es ist nichts verloren, bitte versuchen Sie es gleich noch einmal.

  another_task: Das klingt nach einem anderen Anliegen.
  switched: "Wir wechseln zu: {task}."
  waiting: "Darum kümmere ich mich als Nächstes: {task}."
  too_many_waiting: "Es warten schon mehrere Anliegen. Bitte kommen Sie auf dieses später zurück: {task}."
  next: "Nun zu Ihrem anderen Anliegen: {task}."
  task_changed: Bei uns hat sich etwas geändert. Bitte sehen Sie die Angaben noch einmal durch.
  task_removed: Etwas, das Sie angefragt haben, wird nicht mehr angeboten. Ich habe es daher gestrichen.

  looking: Ich sehe kurz nach.
  running: Bestätigt. Ich kümmere mich darum.
  still_running: Ich arbeite noch an Ihrer Anfrage. Das Ergebnis erscheint hier.
  saved: Bestätigt. Ihre Anfrage ist gespeichert.
  done: Erledigt.
  failed: Bei der Bearbeitung ist etwas schiefgegangen. Ihre Angaben bleiben erhalten, Sie können es also noch einmal versuchen.
  deferred: Ihre Anfrage ist gespeichert. Ich konnte sie gerade nicht weiterleiten und versuche es weiter. Sie müssen nichts tun.
  belated: Ihre frühere Anfrage ist jetzt übermittelt.
  nothing_to_confirm: Es gibt noch nichts zu bestätigen.
  dropped: In Ordnung, ich habe diese Anfrage verworfen.
  undo_drop: Falls das nicht so gemeint war, schreiben Sie „rückgängig“.
  brought_back: "Wir sind wieder da, wo wir waren: {task}."
  nothing_to_drop: Im Moment ist keine Anfrage offen.
  cannot_amend: Das kann ich hier leider nicht ändern oder stornieren.
  complaint_recorded: Gerade kann niemand in diesen Chat kommen, aber ich habe Ihre Nachricht festgehalten.
  still_stands: "Was Sie zuvor bestätigt haben, gilt unverändert weiter: {tasks}."
  restarted: Alles zurückgesetzt. Wir können von vorn anfangen.

  forbidden: Das kann ich hier nicht tun.
  unsupported: ["Tut mir leid, dabei kann ich nicht helfen.", "Dabei kann ich hier leider nicht helfen."]
  no_answer: ["Darauf habe ich hier keine Antwort.", "Das weiß ich leider nicht."]
  unclear: ["Entschuldigung, das habe ich nicht verstanden.", "Da konnte ich nicht ganz folgen."]
  ways_out: Sie können eine Antwort auswählen oder eintippen, „rückgängig“ oder „abbrechen“ schreiben oder nach einem Menschen fragen.
  offer_person: Sie können auch nach einem Menschen fragen.
  no_person: Gerade kann niemand in diesen Chat kommen. Ich habe vermerkt, dass Sie mit einem Menschen sprechen möchten.
  handoff:
    asked: Natürlich. Ich gebe dieses Gespräch an jemanden aus dem Team weiter.
    urgent: Das klingt dringend, daher habe ich es sofort dem Team gemeldet.
    passed: "Ich habe das weitergegeben. Jemand aus dem Team antwortet Ihnen hier oder unter {contact}."
    here: Ich habe das weitergegeben. Die Antwort des Teams erscheint in diesem Chat.
    unclear: Das sieht nicht nach einer E-Mail-Adresse oder Telefonnummer aus.
    relayed: Weitergeleitet.
    closed: In Ordnung. Sie sind wieder im automatischen Chat.

  notes:
    silent: ["Dazu steht nichts in meinen Unterlagen.", "Ich habe nachgesehen, aber in meinen Unterlagen steht dazu nichts."]
    unsupported: ["Dazu steht nichts in meinen Unterlagen, und es gehört auch nicht zu dem, was ich erledigen kann."]
    invite: "Fragen Sie mich gern alles zum Thema „{name}“. Ich antworte anhand der Unterlagen und zeige Ihnen die Stelle."
    ability: Ihre Fragen beantworten und die Quelle zeigen
    unsure: ["Ich bin nicht sicher, ob ich die Antwort habe.", "Ich habe nichts gefunden, was das eindeutig beantwortet."]
    none_chosen: Dann steht dazu vielleicht nichts in meinen Unterlagen.
    ended: Mehr steht in diesem Dokument nicht.
    gone: Dieser Abschnitt ist nicht mehr verfügbar.
    subjects: "Sie können mich zum Beispiel nach Folgendem fragen: {subjects}."
    subject: "„{name}“"
    other_words: Versuchen Sie es gern mit anderen Worten.
    withheld: Diese Antwort ist für Sie nicht mehr verfügbar.
  upload:
    none: Hier können keine Dateien gesendet werden.
    empty: Diese Datei ist leer.
    large: "Diese Datei ist zu groß. Erlaubt sind höchstens {each} MB."
    pixels: "Dieses Bild hat mehr als {pixels} Megapixel. Bitte senden Sie ein kleineres oder ein JPEG."
    kind: Dieser Dateityp wird nicht angenommen. Bitte senden Sie ein Bild (JPEG, PNG, WebP oder GIF) oder eine PDF-, Word-, Excel-, CSV- oder Textdatei.
    damaged: Dieses Bild lässt sich nicht öffnen. Vielleicht ist es beschädigt.
    many: "Pro Gespräch sind höchstens {count} Dateien mit zusammen {total} MB möglich."
    full: Im Moment können keine weiteren Dateien gespeichert werden. Bitte versuchen Sie es später noch einmal.
  channel:
    confirm: Antworten Sie mit „ja“, oder sagen Sie mir, was ich ändern soll.
    lost_file: Diese Datei konnte ich nicht abrufen. Vielleicht ist sie zu groß.
    full: Das Gespräch war zu lang geworden, deshalb beginnt hier ein neues.
    old_button: Diese Schaltfläche gilt nicht mehr.
    unreadable: Solche Nachrichten kann ich nicht lesen. Bitte schreiben Sie mir.
    no_file: Gerade wird keine Datei gebraucht. Bitte senden Sie sie noch einmal, wenn ich danach frage.
    ghost: "Sie könnten fragen: „{text}“"
    letters: Sie können auch mit einem Buchstaben antworten.
  mail:
    value: "{label}: {value}"
    handoff: Jemand möchte mit einem Menschen sprechen
    query: Nachricht
    previous: "Bisheriger Stand:"
    visitor: Angemeldet als
    receipt: Hiermit bestätigen wir Ihre Anfrage.
    not_you: Jemand hat diese Adresse in unserem Chat angegeben. Falls Sie das nicht waren, können Sie diese Nachricht ignorieren.
    reply: Antwort auf Ihre Nachricht
    go_on: "Zum Antworten kehren Sie bitte in den Chat zurück. Dieser Link gilt sieben Tage:\n{link}"
    sign_in: "Zum Antworten melden Sie sich bitte an und öffnen Sie den Chat:\n{link}"
  denied:
    needed: Für diesen Chat brauchen Sie einen Zugangscode.
    unknown: Dieser Code ist nicht bekannt. Bitte prüfen Sie ihn.
    expired: Dieser Code ist abgelaufen. Bitte fordern Sie einen neuen an.
    revoked: Dieser Code wurde gesperrt.
    role: Ihr Konto hat keinen Zugang zu diesem Chat.
    used_up: Dieser Code ist aufgebraucht. Bitte fordern Sie einen neuen an.
  card:
    agree: Bevor ich weitermache, brauche ich ein klares Ja.
    disagree: Sagen Sie mir, was ich ändern soll.
    unclear: Ich habe keine Änderung erkannt. Nennen Sie mir die neue Angabe.
  chat:
    hello: Guten Tag!
    thanks: ["Gern geschehen.", "Sehr gern."]
    bye: Bis zum nächsten Mal.
    help: Sagen Sie mir einfach in Ihren Worten, was Sie brauchen.
    agree: In Ordnung.
    disagree: In Ordnung.
    bot: Hier schreibt kein Mensch. Ich bin ein automatisches Assistenzsystem.
    complaint: Es tut mir leid, dass das passiert ist.
    leaving: Wenn Sie diese Anfrage verwerfen möchten, schreiben Sie „abbrechen“.
    result: Das Ergebnis oben passt am besten zu Ihren Angaben. Sicherer als dort angegeben kann ich es nicht sagen.
    long: Das ist mehr, als ich auf einmal lesen kann. Bitte senden Sie jeweils nur ein paar Sätze.
    in_part: Das ist eine lange Nachricht, und ich konnte nur einen Teil davon lesen.
    trouble: Beim Lesen ist etwas schiefgegangen. Bitte formulieren Sie es anders.
    wait: Lassen Sie sich Zeit.
    keep: "In Ordnung, es bleibt, wie es ist."
    language: "In dieser Sprache kann ich hier nicht schreiben. Möglich ist es auf: {languages}."

  interview:
    started: ["Grenzen wir es ein.", "Ich stelle ein paar Fragen, um es einzugrenzen.", "Das finden wir gemeinsam heraus."]
    answered: [Danke., Verstanden., Das hilft weiter., Notiert., Gut zu wissen.]
    taken_as: ["Ich verstehe das als „{answer}“.", "Verstanden: {answer}.", "Als „{answer}“ notiert."]
    unknown: ["Kein Problem, das ändert nichts.", "Macht nichts, es geht auch ohne.", "Gut, dann lasse ich das aus."]
    line: "{label} ({shown})"
    heard: ["Notiert: {told}.", "Das habe ich festgehalten: {told}."]
    revised: ["Ich habe das geändert und alles neu ausgewertet: {told}.", "Korrigiert: {told}."]
    withdrawn: Ich habe das herausgenommen und alles neu ausgewertet.
    passed: ["Das macht nichts.", "Kein Problem.", "Gut, das lassen wir aus."]
    declined: Natürlich. Ich spreche das nicht wieder an.
    enough_events: Mehr Ereignisse kann ich nicht berücksichtigen.
    collecting: ["Damit haben wir {count}. Etwa {aim} sind ein guter Anfang.", "Bisher haben wir {count}, ungefähr {aim} brauche ich."]
    varied: ["Am meisten würde ein Ereignis anderer Art helfen.", "Eines aus einem anderen Lebensbereich würde helfen."]
    leads: ["„{candidate}“ liegt vorn, mit einem relativen Gewicht von {support}.", "Bisher passt „{candidate}“ am besten (relatives Gewicht: {support}).", "Jetzt liegt „{candidate}“ vorn (relatives Gewicht: {support}).", "Vorerst führt „{candidate}“ mit einem relativen Gewicht von {support}."]
    open: [Noch sticht nichts heraus., Mehrere Möglichkeiten liegen noch nah beieinander., Noch ist alles offen.]
    going_on: [Machen wir weiter., Weiter geht es.]
    stopped: Wir beenden die Fragen hier.
    best: ["„{candidate}“ passt am besten, mit einem relativen Gewicht von {support}.", "Am besten passt „{candidate}“ (relatives Gewicht: {support})."]
    alone: "Zu „{candidate}“ gibt es keine Alternative, die sich durch eine Frage abgrenzen ließe."
    close: [Diese Möglichkeiten passen etwa gleich gut., An der Spitze ist es knapp.]
    checking: "Wir gehen vorerst von „{candidate}“ aus und prüfen das an etwas Neuem."
    hit: [Diese Probe ist ein Treffer., Das ist ein Treffer.]
    miss: [Diese Probe ist kein Treffer., Das ist kein Treffer.]
    unadopted: Ihre Wahl beruhte auf den früheren Antworten und ist daher wieder offen.
    adopted: "Wir gehen von „{candidate}“ aus."
    confirmed: "„{candidate}“ ist bestätigt."
    so_far: "Nach Ihren bisherigen Angaben passt „{candidate}“ am besten."
    no_leader: Nach Ihren bisherigen Angaben sticht nichts heraus.
    not_run: Ich habe es nicht ausgeführt. Um weiterzumachen, schreiben Sie „rückgängig“.
    refused: Dann habe ich es leider nicht gefunden.
    too_few: "Mehr kann ich bisher nicht sagen. Um mich festzulegen, brauche ich mindestens {events} datierte Ereignisse aus {topics} verschiedenen Bereichen. Sie können noch welche ergänzen."
    gate_met: Alle Bedingungen für die Bestätigung sind erfüllt.
    gate_shut: "Das Ergebnis ist übernommen, aber nicht bestätigt. Es fehlt noch:\n\n{lacking}"
    unchecked: eine Prüfung, die nicht durchgeführt werden konnte
    consent: Ihre Zustimmung, um die ich zuletzt bitte
    running: Ich arbeite daran.
    solved: ["Schön, dass es geholfen hat.", "Das freut mich."]
    otherwise: "Gehen wir zum nächsten Schritt: {task}."
    another_task: Das klingt nach einem anderen Anliegen. Ein Wechsel würde diese Fragen beenden.
    outdated: Ein Teil Ihrer Angaben trifft nicht mehr zu, daher habe ich ihn weggelassen.
    unavailable: Bei mir ist etwas schiefgegangen, und ich konnte nicht weitermachen. Ihre bisherigen Angaben bleiben erhalten. Bitte versuchen Sie es noch einmal.
    ways_out: Sie können eine Antwort auswählen oder eintippen, „weiß ich nicht“, „rückgängig“ oder „stopp“ schreiben oder nach einem Menschen fragen.
  unclear_event:
    undated: "Zu „{quote}“ brauche ich ein Datum. Das Jahr genügt."
    untopical: "Aus „{quote}“ habe ich das Datum, aber nicht die Art des Ereignisses."
    wanted: Gut. Das Jahr genügt.
    future: "„{quote}“ liegt in der Zukunft, und ich kann nur verwenden, was schon geschehen ist."
    early: "„{quote}“ ist zu früh und zählt daher nicht ({origin}: {since})."
    origin: frühestes Datum

  line:
    counted: "{count} × {name}"
    measured: "{count} {name}"
    detailed: "{name} ({details})"
  assumption:
    value: "Bei „{slot}“ nehme ich an: {value}."
    empty: "Bei „{slot}“ nehme ich an, dass Sie keinen besonderen Wunsch haben."

  doubt:
    file: "Für „{slot}“ brauche ich eine Datei. Sie können sie anhängen, einfügen oder hierher ziehen."
    lines: "„{quote}“ kann ich bei „{slot}“ nicht hinzufügen."
    which_line: "Mit „{quote}“ kann mehr als eine Position gemeint sein."
    no_line: "Ich finde „{quote}“ nicht unter „{slot}“."
    text: "Für die Angabe „{slot}“ brauche ich ein paar Worte."
    choice: "„{quote}“ steht bei „{slot}“ nicht zur Wahl."
    boolean: "Dafür brauche ich ein Ja oder ein Nein."
    integer: "„{quote}“ ist keine ganze Zahl, die ich bei „{slot}“ eintragen kann."
    number: "„{quote}“ ist keine Zahl, die ich bei „{slot}“ eintragen kann."
    money: "„{quote}“ ist kein Betrag, den ich verwenden kann."
    date: "„{quote}“ ist kein gültiges Datum."
    time: "„{quote}“ ist keine gültige Uhrzeit."
    datetime: "„{quote}“ ist kein gültiges Datum mit Uhrzeit."
    email: "„{quote}“ ist keine gültige E-Mail-Adresse."
    phone: "„{quote}“ ist keine gültige Telefonnummer. Eine ausländische Nummer beginnt mit + und der Ländervorwahl."
    url: "„{quote}“ ist keine gültige Webadresse."
    pattern: "„{quote}“ hat nicht das richtige Format für die Angabe „{slot}“."
    too_small: "„{quote}“ ist zu niedrig: Das Minimum bei „{slot}“ ist {min}."
    too_large: "„{quote}“ ist zu hoch: Das Maximum bei „{slot}“ ist {max}."
    too_early: "„{quote}“ ist zu früh. Frühestens möglich: {min}."
    too_late: "„{quote}“ ist zu spät. Spätestens möglich: {max}."
    too_many: "Das ist mehr, als ich bei „{slot}“ aufnehmen kann."
    currency: "„{quote}“ ist in einer anderen Währung angegeben. Ich brauche den Betrag in {currency}."
    unit: "Die Einheit in „{quote}“ passt nicht zur Angabe „{slot}“."
    zone: "Ich erkenne nicht, für welche Zeitzone „{quote}“ gilt. Nennen Sie eine Stadt oder Ihre eigene Ortszeit."
    partial: "Ich konnte „{quote}“ nur zum Teil lesen."
    several: "„{quote}“ lässt bei „{slot}“ mehr als eine Antwort zu."
    which_slot: "„{quote}“ kann zu mehreren Angaben gehören. Wenn Sie nicht „{slot}“ meinen, nennen Sie die Angabe oder nutzen Sie die Übersicht."
    suggestion: "„{quote}“ steht nicht zur Wahl, aber etwas Ähnliches."
    day_or_month: "Bei „{quote}“ kann der Tag oder der Monat vorn stehen."
    half_of_day: "„{quote}“ kann in der ersten oder der zweiten Tageshälfte liegen."
    separator: "Das Trennzeichen in „{quote}“ lässt sich unterschiedlich lesen."
    vague: "„{quote}“ ist für die Angabe „{slot}“ nicht genau genug."
    weekday: "Wochentag und Datum in „{quote}“ passen nicht zusammen."
    needs_time: "Aus „{quote}“ habe ich den Tag, aber keine Uhrzeit."
    needs_day: "Aus „{quote}“ habe ich die Uhrzeit, aber keinen Tag."
    skipped_time: "An diesem Tag werden die Uhren vorgestellt, daher gibt es „{quote}“ nicht."
    repeated_time: "An diesem Tag werden die Uhren zurückgestellt, daher gibt es „{quote}“ zweimal."
    excluded: "Dann brauche ich bei „{slot}“ etwas anderes."
    replace: "Sie haben „{quote}“ erwähnt."
    reopened: "Ändern wir die Angabe „{slot}“."

  stem:
    line: "{line}: {stem}"
    line_count: Wie viele?
    line_instead: Möchten Sie stattdessen etwas hiervon?
    contact_asking: Unter welcher E-Mail-Adresse oder Telefonnummer erreichen wir Sie?
    contact_offered: Soll ich das an das Team weitergeben, und wenn ja, unter welcher E-Mail-Adresse oder Telefonnummer sind Sie erreichbar?
    person: Was Sie jetzt schreiben, geht an einen Menschen.
    note: ["Hilft Ihnen etwas davon weiter?", "Ist das Richtige dabei?"]
    what_to_change: Was möchten Sie ändern?
    standing: Welchen Vorgang meinen Sie?
    one_note: Hilft Ihnen das weiter?
    task: ["Was davon meinen Sie?", "Was kommt Ihrem Anliegen am nächsten?"]
    confirm: ["Soll ich das so ausführen?", "Stimmt das so?", "Ist alles richtig?"]
    switch: "Soll ich zu „{other}“ wechseln oder erst „{current}“ abschließen?"
    replace: "Soll ich die Angabe „{slot}“ in „{value}“ ändern?"
    reading: "Was davon meinen Sie?"
    needs_time: Um wie viel Uhr an diesem Tag?
    needs_day: An welchem Tag?
    when: ["Wann war das?", "Wann war das ungefähr?"]
    more: "Fällt Ihnen zum Thema „{topic}“ noch ein Ereignis mit Datum ein?"
    topic: Worum ging es dabei?
    adopt: ["Wovon sollen wir ausgehen?", "Wofür möchten Sie sich entscheiden?"]
    consent: "Soll ich „{candidate}“ als bestätigt festhalten?"
    outcome: ["Ist das Problem damit gelöst?", "Hat das geholfen?"]
  option:
    drop: Weglassen
    as_it_is: So lassen
    here: Antwort hier im Chat
    no_person: Ich brauche niemanden
    assistant: Zurück zum automatischen Chat
    "true": Ja
    "false": Nein
    none: Nichts davon
    confirm: Bestätigen
    cancel: Verwerfen
    instead: Jetzt wechseln
    also: Danach erledigen
    stay: Nicht nötig
    keep: "„{value}“ beibehalten"
    other_time: Ja, aber zu einer anderen Zeit
    unknown: Weiß ich nicht
    forgotten: Weiß ich nicht mehr
    stop: Hier aufhören
    withhold: Unbestätigt lassen
    solved: Ja, es ist gelöst
    unsolved: Nein, ich brauche noch Hilfe

stems:
  limit: 280
  article: '(?i)^(?:der|die|das|ihre?|deine?) '
  negating: '\b(?:(?<!oder )(?:nicht|nein)|nichts|kein(?:e[mnrs]?|s|erlei)?|nie(?:mals|mand)?|ohne|weder|frei von|fehl(?:t|en|te|ten))\b'
  announcing: 'folgenden? (?:optionen|möglichkeiten|antworten)|(?:optionen|möglichkeiten) (?:unten|sind)|wählen sie (?:bitte )?(?:eine|aus|zwischen)|unten (?:aufgeführt|genannt|stehend)'
  robotic: [als KI, als eine KI, Sprachmodell, bitte geben Sie, bitte spezifizieren Sie, bitte wählen Sie, um fortzufahren, Pflichtfeld, Ihre Eingabe, der Benutzer, der Nutzer, Slot]
  rules:
    - {types: [file], say: "Können Sie die Datei für „{what}“ anhängen?"}
    - {types: [lines], say: "Was darf es sein?"}
    - {source: about, match: '^[^.]{0,200}\?$', say: "{What}"}
    - {match: '\?$', say: "{What}"}
    - {types: [boolean], say: "{What}: ja oder nein?"}
    - {types: [email], match: '(?i)^(?:ihre )?(?:e-?)?mail(?:[ -]?adresse)?$', say: "Wie lautet Ihre E-Mail-Adresse?"}
    - {types: [phone], match: '(?i)^(?:ihre )?(?:(?:telefon|handy|mobil|natel)(?:nummer)?|rufnummer)$', say: "Unter welcher Nummer erreichen wir Sie?"}
    - {match: '(?i)^(?:ihr |vollständiger )?name$', say: "Welchen Namen darf ich notieren?"}
    - {match: '(?i)^(?:ihre )?(?:adresse|anschrift)$', say: "Wie lautet die Adresse?"}
    - {types: [integer], match: '(?i)^(?:(?:anzahl|zahl) (?:der )?)?(?:personen|gäste)(?:(?:an)?zahl)?$', say: "Für wie viele Personen?"}
    - {types: [integer], match: '(?i)^(?:anzahl|menge|stückzahl)$', say: "Wie viele sollen es sein?"}
    - {types: [date], match: '(?i)^(?:tag|wunschtag|wunschdatum)$', say: "Welcher Tag passt Ihnen?"}
    - {types: [date], match: '(?i)^datum$', say: "Um welches Datum geht es?"}
    - {types: [time], match: '(?i)^(?:uhr|wunsch)?zeit$', say: "Welche Uhrzeit passt Ihnen?"}
    - {types: [date, time, datetime], match: '(?i)^(?:wann|termin|wunschtermin)$', say: "Wann passt es Ihnen?"}
    - {types: [date], say: "Welches Datum darf ich bei „{what}“ eintragen?"}
    - {types: [time], say: "Welche Uhrzeit darf ich bei „{what}“ eintragen?"}
    - {types: [choice], say: "Was darf ich bei „{what}“ auswählen?"}
    - {say: "Was darf ich bei „{what}“ eintragen?"}
  probes:
    - {match: '\?$', say: "{What}"}
    - {match: '(?i)^(?:ist|sind|war|hat|haben|kann|können|gibt|wird) (?:es|sie|er) \w', say: "{What}?"}
    - {types: [boolean], match: '^(?i:hat) (?P<rest>[A-ZÄÖÜ]\w+)$', say: ["Hat es {rest}?", "Und hat es {rest}?"]}
    - {types: [boolean], say: ["Trifft „{what}“ zu?", "Und „{what}“, trifft das zu?", "Passt „{what}“ in diesem Fall?"]}
    - {types: [number], say: ["Wie hoch ist ungefähr der Wert für „{what}“?", "Und welcher Wert gilt etwa für „{what}“?"]}
    - {say: ["Was trifft bei „{what}“ am ehesten zu?", "Wie sieht es beim Punkt „{what}“ aus?", "Was können Sie mir zum Punkt „{what}“ sagen?"]}

page:
  placeholder: Schreiben Sie, was Sie brauchen …
  placeholder_task: Auswählen oder anders formulieren …
  placeholder_slot: Ihre Antwort …
  placeholder_choice: Auswählen oder eintippen …
  placeholder_confirm: Mit „ja“ bestätigen oder korrigieren …
  placeholder_collect: Was und wann, oder „keine weiteren“ …
  placeholder_adopt: Auswählen oder „nichts davon“ …
  placeholder_contact: Ihre E-Mail oder Telefonnummer …
  placeholder_person: Schreiben Sie dem Team …
  personal: Vom Team
  launch: Chat öffnen
  none: Nichts davon
  source: Quelle
  live_page: Seite öffnen
  sources: Quellen
  note_gone: Dieses Dokument ist nicht mehr verfügbar.
  note_changed: Dieses Dokument wurde seit dem Zitat geändert, daher ist die Stelle nicht markiert.
  ghost_in_terminal: Mit Enter senden
  ghost_key: zum Übernehmen
  ghost_tap: Zum Übernehmen tippen
  ghost_take: "Vorschlag übernehmen: {text}"
  ghost_dismiss: Vorschlag ausblenden
  ghost_heard: "Vorschlag: „{text}“ Mit Tab übernehmen oder mit Escape ausblenden."
  ghost_heard_touch: "Vorschlag: „{text}“ Die Schaltfläche nach dem Eingabefeld übernimmt ihn."
  code: Zugangscode
  code_have: Ich habe einen Code
  code_change: Code ändern
  code_title: Geben Sie Ihren Zugangscode ein
  code_needed: Dieser Chat ist nur mit Einladung zugänglich. Ihr Code steht in der Einladung.
  code_optional: Ein Code öffnet ein Gespräch mit den Inhalten, die für Sie freigegeben wurden.
  code_enter: Weiter
  code_back: Zurück zum Chat
  code_public: Ohne Code fortfahren
  leaders: Relatives Gewicht
  adopted: Übernommen
  told: Ihre bisherigen Angaben
  withdraw: Entfernen
  interview_over: Es gibt keine weiteren Fragen. Sie können noch eine Antwort korrigieren oder ein anderes Anliegen nennen.
  interview_paused: Im Moment ist keine Frage offen. Senden Sie eine beliebige Nachricht, um es erneut zu versuchen.
  message: Ihre Nachricht
  send: Senden
  restart: Neuer Chat
  chats: Frühere Chats
  unlist: Aus diesem Browser entfernen
  signed_out: Ihre Anmeldung ist abgelaufen. Bitte laden Sie die Seite neu.
  chat_gone: Dieser Chat ist nicht mehr gespeichert.
  conversation: Gespräch
  language: Sprache
  user: Ihre Angabe
  inferred: Abgeleitet
  default: Angenommen
  kept: Unverändert
  was: "Vorher: {value}"
  needed: Fehlt noch
  empty: Keine Vorgabe
  draft: In Arbeit
  ready: Zu bestätigen
  confirmed: Bestätigt
  earlier: Früherer Entwurf
  change: Ändern
  save: Speichern
  clear: Leeren
  close: Schließen
  done: Fertig
  more: Alle anzeigen
  up: Gute Antwort
  down: Schlechte Antwort
  copy: Kopieren
  copied: Kopiert
  regenerate: Anders formulieren
  download: Herunterladen
  thinking: Ich überlege …
  working: Wird bearbeitet …
  stale: Das Gespräch ist inzwischen weitergegangen. Dies ist der aktuelle Stand.
  too_long: Diese Nachricht ist zu lang. Erlaubt sind höchstens 4000 Zeichen.
  too_fast: Das sind gerade zu viele Nachrichten. Bitte warten Sie eine Minute.
  full: Dieses Gespräch ist zu lang geworden. Bitte beginnen Sie ein neues.
  offline: Ich erreiche den Server nicht. Es ist nichts verloren, bitte versuchen Sie es noch einmal.
  failed: Das hat nicht geklappt. Bitte versuchen Sie es noch einmal.
  add_line: Position hinzufügen
  attach: Datei anhängen
  placeholder_file: Datei anhängen oder einfügen …
  file_waits: Ihre Datei wird gesendet, sobald eine Anfrage sie aufnehmen kann.
  file_too_large: Diese Datei ist zu groß. Erlaubt sind höchstens 10 MB.
  one_file: Hier ist nur eine Datei möglich. Senden Sie eine andere, um sie zu ersetzen.
  uploading: Ihre Datei wird gesendet …
  unread: "Neue Antworten: {count}"
