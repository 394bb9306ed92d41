name: Musikschule Tonleiter
about: Unterricht für Kinder und Erwachsene in Kassel
languages: [de]
timezone: Europe/Berlin
region: DE
contact: Unser Büro ist montags bis freitags von 13 bis 17 Uhr unter 0561 7390214 erreichbar.
tasks:
  probestunde:
    about: Eine kostenlose Probestunde vereinbaren
    label: Probestunde
    examples:
      - Ich möchte eine Probestunde vereinbaren
      - text: Mein Sohn ist 9 und möchte Gitarre lernen
        slots: {alter: 9, instrument: gitarre}
      - Kann man bei Ihnen mal in den Unterricht reinschnuppern?
      - text: Schnupperstunde Klavier am Dienstag um 16 Uhr
        slots: {instrument: klavier, tag: Dienstag, uhrzeit: 16 Uhr}
      - Ich interessiere mich für Musikunterricht
    slots:
      instrument:
        label: Instrument
        ask: Für welches Instrument?
        options:
          klavier: {label: Klavier, synonyms: [Piano]}
          gitarre: {label: Gitarre, synonyms: [E-Gitarre]}
          geige: {label: Geige, synonyms: [Violine]}
          cello: {label: Cello}
          schlagzeug: {label: Schlagzeug, synonyms: [Drums]}
          querfloete: {label: Querflöte, synonyms: [Flöte]}
          gesang: {label: Gesang, synonyms: [singen]}
      alter: {type: integer, min: 4, max: 99, label: Alter, ask: "Wie alt ist die Schülerin oder der Schüler?"}
      vorkenntnisse: {type: boolean, label: Vorkenntnisse, ask: "Gibt es schon Vorkenntnisse?"}
      tag: {type: date, min: today, label: Tag, ask: "Welcher Tag passt Ihnen?"}
      uhrzeit: {type: time, min: "13:00", max: "20:00", label: Uhrzeit, ask: "Um wie viel Uhr?"}
      name: {type: text, label: Name, ask: "Wie heißt die Schülerin oder der Schüler?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  absage:
    about: Eine Unterrichtsstunde absagen
    label: Stunde absagen
    examples:
      - Ich muss eine Unterrichtsstunde absagen
      - text: Lena Vogt kann am Mittwoch nicht zum Unterricht kommen
        slots: {name: Lena Vogt, tag: Mittwoch}
      - Ich möchte mein Kind krankmelden
      - text: Bitte entschuldigen Sie Paul Brandt für morgen
        slots: {name: Paul Brandt, tag: morgen}
      - Wir schaffen es leider nicht zur Stunde
    slots:
      name: {type: text, label: Name, ask: "Wer kann nicht kommen?"}
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag fällt die Stunde aus?"}
      nachholen: {type: boolean, label: Nachholtermin, ask: "Möchten Sie die Stunde nachholen?"}
  proberaum:
    about: Einen Proberaum mieten
    examples:
      - Ich möchte einen Proberaum mieten
      - text: Ist am Samstag ab 14 Uhr ein Raum zum Üben frei?
        slots: {tag: Samstag, beginn: 14 Uhr}
      - text: Wir brauchen für 3 Stunden einen Raum mit Mikrofonen
        slots: {dauer: 3, ausstattung: [mikrofon]}
      - Kann unsere Band bei Ihnen proben?
      - Übungsraum reservieren
    slots:
      tag: {type: date, min: today, label: Tag, ask: "Für welchen Tag?"}
      beginn: {type: time, min: "09:00", max: "20:30", label: Beginn, ask: "Ab wie viel Uhr?"}
      dauer: {type: number, unit: hours, min: 0.5, max: 8, label: Dauer, ask: "Wie viele Stunden brauchen Sie den Raum?"}
      ausstattung:
        label: Ausstattung
        ask: Welche Ausstattung brauchen Sie?
        many: true
        options:
          fluegel: {label: Flügel, synonyms: [Klavier]}
          schlagzeug: {label: Schlagzeug, synonyms: [Drumset]}
          verstaerker: {label: Verstärker, synonyms: [Amp]}
          mikrofon: {label: Mikrofon, synonyms: [Mikro]}
          notenstaender: {label: Notenständer, synonyms: [Notenpult]}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse dürfen wir den Türcode schicken?"}
  leihinstrument:
    about: Ein Instrument ausleihen
    examples:
      - Ich möchte ein Instrument ausleihen
      - text: Kann man bei Ihnen eine Geige mieten?
        slots: {instrument: geige}
      - text: Wir bräuchten für 6 Monate ein Cello
        slots: {monate: 6, instrument: cello}
      - Haben Sie Leihinstrumente für Kinder?
      - text: Gitarre leihen für ein Kind mit 130 cm
        slots: {instrument: gitarre, groesse: 130}
    slots:
      instrument:
        label: Instrument
        ask: Welches Instrument möchten Sie leihen?
        options:
          geige: {label: Geige, synonyms: [Violine]}
          cello: {label: Cello}
          gitarre: {label: Gitarre}
          querfloete: {label: Querflöte, synonyms: [Flöte]}
      groesse: {type: integer, unit: cm, min: 90, max: 220, label: Körpergröße, ask: "Wie groß ist die Person, die darauf spielt?"}
      monate: {type: integer, min: 1, max: 36, label: Leihdauer in Monaten, ask: "Für wie viele Monate?"}
      versicherung: {type: boolean, label: Versicherung, ask: "Möchten Sie die Versicherung für 3 Euro im Monat dazu?"}
      email: {type: email, label: E-Mail, ask: "Wie lautet Ihre E-Mail-Adresse?"}
