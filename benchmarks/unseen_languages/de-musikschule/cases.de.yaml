# Model-written and model-labelled. Run with --now 2027-03-08T10:00 (a Monday).
- text: Hallo, meine Tochter (7) würde gern mal Geige ausprobieren
  task: probestunde
  slots: {alter: 7, instrument: geige}
- text: gebt ihr auch klavierunterricht für erwachsene? würde das gern mal testen
  task: probestunde
  slots: {instrument: klavier}
- text: Guten Tag, wäre am 17.3. um 15:30 eine Probestunde am Schlagzeug möglich? Unser Sohn ist 11 und hat keine Vorkenntnisse.
  task: probestunde
  slots: {tag: '2027-03-17', uhrzeit: '15:30', instrument: schlagzeug, alter: 11, vorkenntnisse: false}
- text: Ich wollte schon immer richtig singen lernen
  task: probestunde
  slots: {instrument: gesang}
- text: schnuppertermin ausmachen
  task: probestunde
  slots: {}
- text: Emil Hartung hat Fieber und kommt heute nicht
  task: absage
  slots: {name: Emil Hartung, tag: '2027-03-08'}
- text: muss meine gitarrenstunde am donnerstag leider canceln, würde sie aber gern nachholen
  task: absage
  slots: {tag: '2027-03-11', nachholen: true}
- text: Unsere Tochter ist am 23. März auf Klassenfahrt und verpasst den Unterricht.
  task: absage
  slots: {tag: '2027-03-23'}
- text: hi, bräuchten freitag ab 18 uhr nen proberaum für 2,5 std
  task: proberaum
  slots: {tag: '2027-03-12', beginn: '18:00', dauer: 2.5}
- text: Ich kann zu Hause wegen der Nachbarn nicht üben. Hätten Sie stundenweise ein Zimmer mit Flügel?
  task: proberaum
  slots:
    ausstattung: [fluegel]
- text: Wir suchen ein Leihcello, unser Kind ist 1,35 m groß
  task: leihinstrument
  slots: {instrument: cello, groesse: 135}
- text: verleiht ihr auch querfloeten?
  task: leihinstrument
  slots: {instrument: querfloete}
- {text: Der Beitrag für Februar wurde doppelt abgebucht, task: null}
- {text: 'Wann ist dieses Jahr das Sommerkonzert?', task: null}
- {text: kennt ihr einen guten klavierstimmer, task: null}
- before: [Ich möchte eine Probestunde vereinbaren]
  text: am liebsten Akustikgitarre
  task: probestunde
  slots: {instrument: gitarre}
- before: [Ich möchte eine Probestunde vereinbaren]
  text: Violine, sie ist sechs
  task: probestunde
  slots: {instrument: geige, alter: 6}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  text: er ist gerade 10 geworden
  task: probestunde
  slots: {alter: 10}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  text: Ab welchem Alter macht das denn Sinn?
  task: probestunde
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  text: blutiger Anfänger
  task: probestunde
  slots: {vorkenntnisse: false}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  text: Ja, sie hatte schon zwei Jahre Unterricht
  task: probestunde
  slots: {vorkenntnisse: true}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  text: nächste Woche Mittwoch
  task: probestunde
  slots: {tag: '2027-03-17'}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  text: Do um halb fünf wäre super
  task: probestunde
  slots: {tag: '2027-03-11', uhrzeit: '16:30'}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  text: dreiviertel vier
  task: probestunde
  slots: {uhrzeit: '15:45'}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  text: wie lange dauert so eine probestunde
  task: probestunde
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  - edit: {uhrzeit: '16:00'}
  text: Sie heißt Elif Yılmaz
  task: probestunde
  slots: {name: Elif Yılmaz}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  - edit: {uhrzeit: '16:00'}
  - edit: {name: Mia Seidel}
  text: 'Am besten mobil: 0151 23984410'
  task: probestunde
  slots: {telefon: '+4915123984410'}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  text: sorry, er will jetzt doch Schlagzeug und nicht Klavier
  task: probestunde
  slots: {instrument: schlagzeug}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  text: Ich bespreche das erst nochmal mit meinem Mann, bitte erstmal abbrechen
  task: null
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  - edit: {uhrzeit: '16:00'}
  - edit: {name: Mia Seidel}
  - edit: {telefon: '+491605550178'}
  text: Genau so, wir freuen uns!
  task: probestunde
  then: confirmed
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  - edit: {uhrzeit: '16:00'}
  - edit: {name: Mia Seidel}
  - edit: {telefon: '+491605550178'}
  text: Der Name ist falsch geschrieben, richtig ist Mia Seidl
  task: probestunde
  slots: {name: Mia Seidl}
- before:
  - Ich möchte eine Probestunde vereinbaren
  - edit: {instrument: klavier}
  - edit: {alter: 8}
  - edit: {vorkenntnisse: false}
  - edit: {tag: '2027-03-16'}
  - edit: {uhrzeit: '16:00'}
  - edit: {name: Mia Seidel}
  - edit: {telefon: '+491605550178'}
  text: ja aber bitte erst um 17 uhr
  task: probestunde
  slots: {uhrzeit: '17:00'}
- before: [Ich muss eine Unterrichtsstunde absagen]
  text: mein Sohn Anton Krüger
  task: absage
  slots: {name: Anton Krüger}
- before:
  - Ich muss eine Unterrichtsstunde absagen
  - edit: {name: Jonas Pohl}
  text: morgen nachmittag
  task: absage
  slots: {tag: '2027-03-09'}
- before:
  - Ich muss eine Unterrichtsstunde absagen
  - edit: {name: Jonas Pohl}
  - edit: {tag: '2027-03-10'}
  text: muss nicht sein
  task: absage
  slots: {nachholen: false}
- before:
  - Ich muss eine Unterrichtsstunde absagen
  - edit: {name: Jonas Pohl}
  - edit: {tag: '2027-03-10'}
  text: wenn das geht sehr gerne
  task: absage
  slots: {nachholen: true}
- before:
  - Ich muss eine Unterrichtsstunde absagen
  - edit: {name: Jonas Pohl}
  - edit: {tag: '2027-03-10'}
  - edit: {nachholen: true}
  text: stimmt so
  task: absage
  then: confirmed
- before: [Ich möchte einen Proberaum mieten]
  text: Sonnabend ab 11, für drei Stunden
  task: proberaum
  slots: {tag: '2027-03-13', beginn: '11:00', dauer: 3}
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  text: '17.30'
  task: proberaum
  slots: {beginn: '17:30'}
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  text: anderthalb
  task: proberaum
  slots: {dauer: 1.5}
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  text: 90 min reichen uns
  task: proberaum
  slots: {dauer: 1.5}
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  - edit: {dauer: 2}
  text: Mikros, Bassverstärker und Notenständer
  task: proberaum
  slots:
    ausstattung: [mikrofon, verstaerker, notenstaender]
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  - edit: {dauer: 2}
  - edit:
      ausstattung: [schlagzeug, verstaerker]
  text: schick ihn an timo_b94@example.com
  task: proberaum
  slots: {email: timo_b94@example.com}
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  - edit: {dauer: 2}
  - edit:
      ausstattung: [schlagzeug, verstaerker]
  - edit: {email: band@example.org}
  text: ein Mikro brauchen wir auch noch
  task: proberaum
  slots:
    ausstattung: [schlagzeug, verstaerker, mikrofon]
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  - edit: {dauer: 2}
  - edit:
      ausstattung: [schlagzeug, verstaerker]
  - edit: {email: band@example.org}
  text: Zahlt man das bar vor Ort?
  task: proberaum
- before:
  - Ich möchte einen Proberaum mieten
  - edit: {tag: '2027-03-13'}
  - edit: {beginn: '15:00'}
  text: vergiss es, die probe fällt aus
  task: null
- before:
  - Ich möchte ein Instrument ausleihen
  - edit: {instrument: geige}
  text: ungefähr 1,42
  task: leihinstrument
  slots: {groesse: 142}
- before:
  - Ich möchte ein Instrument ausleihen
  - edit: {instrument: geige}
  - edit: {groesse: 128}
  text: erstmal ein halbes Jahr
  task: leihinstrument
  slots: {monate: 6}
- before:
  - Ich möchte ein Instrument ausleihen
  - edit: {instrument: geige}
  - edit: {groesse: 128}
  text: 12 Monate, ohne Versicherung
  task: leihinstrument
  slots: {monate: 12, versicherung: false}
- before:
  - Ich möchte ein Instrument ausleihen
  - edit: {instrument: geige}
  - edit: {groesse: 128}
  - edit: {monate: 6}
  - edit: {versicherung: true}
  - edit: {email: fam.roth@example.de}
  text: Die Versicherung bitte doch rausnehmen
  task: leihinstrument
  slots: {versicherung: false}
