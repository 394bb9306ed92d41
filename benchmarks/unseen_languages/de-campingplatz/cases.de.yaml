# Model-written and model-labelled. Run with --now 2027-03-08T10:00 (a Monday).
- text: Guten Tag, ich würde gerne für den Sommer einen Platz bei Ihnen buchen.
  task: stellplatz
  slots: {}
- text: habt ihr vom 13.-17. mai noch was frei fürs womo?
  task: stellplatz
  slots: {anreise: '2027-05-13', abreise: '2027-05-17', unterkunft: wohnmobil}
- text: Hallo, wir sind 2 Erwachsene und 2 Kinder und möchten vom 24.07. bis 07.08. mit unserem Wohnwagen (7,20 m) kommen
  task: stellplatz
  slots: {personen: 4, anreise: '2027-07-24', abreise: '2027-08-07', unterkunft: wohnwagen, laenge: 7.2}
- text: Sind zu zweit auf Radtour und suchen was, wo wir unser Zelt aufschlagen können
  task: stellplatz
  slots: {personen: 2, unterkunft: zelt}
- text: Wohnmobilstellplatz mit Strom ab Freitag
  task: stellplatz
  slots: {unterkunft: wohnmobil, strom: true, anreise: '2027-03-12'}
- text: kann man spontan heute noch anreisen und bei euch übernachten
  task: stellplatz
  slots: {anreise: '2027-03-08'}
- text: Moin, wir würden heute Abend gern in die Sauna
  task: sauna
  slots: {tag: '2027-03-08'}
- text: saunatermin übermorgen halb acht, 3 leute, platz 57
  task: sauna
  slots: {tag: '2027-03-10', uhrzeit: '19:30', personen: 3, platz: 57}
- text: Könnte ich für Samstag die Fasssauna mit Aufguss reservieren?
  task: sauna
  slots:
    tag: '2027-03-13'
    extras: [aufguss]
- text: Ich glaube, ich habe gestern meine Lesebrille im Waschhaus liegen lassen
  task: fundsache
  slots: {gegenstand: Lesebrille, tag: '2027-03-07'}
- text: hat zufällig jemand einen Ehering gefunden?
  task: fundsache
  slots: {gegenstand: Ehering}
- text: Wir sind wieder zu Hause und merken gerade, dass wir was auf dem Platz vergessen haben
  task: fundsache
  slots: {}
- {text: wie ist das wlan passwort, task: null}
- {text: 'Suchen Sie für die Saison noch Aushilfen im Kiosk?', task: null}
- {text: 'Wo ist denn hier die nächste Apotheke?', task: null}
- before: [Ich möchte einen Stellplatz reservieren]
  text: am 2.7.
  task: stellplatz
  slots: {anreise: '2027-07-02'}
- before: [Ich möchte einen Stellplatz reservieren]
  text: Wir würden Karfreitag kommen
  task: stellplatz
  slots: {anreise: '2027-03-26'}
- before: [Ich möchte einen Stellplatz reservieren]
  text: vom 9. bis zum 20. august
  task: stellplatz
  slots: {anreise: '2027-08-09', abreise: '2027-08-20'}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  text: wir bleiben 5 Nächte
  task: stellplatz
  slots: {abreise: '2027-06-23'}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  text: Sonntag, den 27. Juni
  task: stellplatz
  slots: {abreise: '2027-06-27'}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  text: mit nem kastenwagen, 5,99m
  task: stellplatz
  slots: {unterkunft: wohnmobil, laenge: 5.99}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  text: Wohnwgen
  task: stellplatz
  slots: {unterkunft: wohnwagen}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  text: mit Deichsel knapp 7,5 Meter
  task: stellplatz
  slots: {laenge: 7.5}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  text: meine Frau und ich
  task: stellplatz
  slots: {personen: 2}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  text: zu fuenft, und strom brauchen wir auch
  task: stellplatz
  slots: {personen: 5, strom: true}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  text: nee, wir haben Solar aufm Dach
  task: stellplatz
  slots: {strom: false}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  text: Was kostet der Strom denn pro Tag?
  task: stellplatz
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  text: Auf Kowalski bitte
  task: stellplatz
  slots: {name: Kowalski}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  text: Jürgen Maaß, j.maass@example.de
  task: stellplatz
  slots: {name: Jürgen Maaß, email: j.maass@example.de}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  - edit: {name: Petra Lindner}
  text: ach Moment, wir reisen doch erst am 19. an
  task: stellplatz
  slots: {anreise: '2027-06-19'}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  text: sind hunde bei euch erlaubt?
  task: stellplatz
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  text: Hat sich erledigt, wir haben woanders was gefunden
  task: null
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  - edit: {name: Petra Lindner}
  - edit: {email: p.lindner@example.de}
  text: Ja, passt alles so. Vielen Dank!
  task: stellplatz
  then: confirmed
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  - edit: {name: Petra Lindner}
  - edit: {email: p.lindner@example.de}
  text: wir sind 4, nicht 3
  task: stellplatz
  slots: {personen: 4}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  - edit: {name: Petra Lindner}
  - edit: {email: p.lindner@example.de}
  text: Die Abreise bitte einen Tag später
  task: stellplatz
  slots: {abreise: '2027-06-26'}
- before:
  - Ich möchte einen Stellplatz reservieren
  - edit: {anreise: '2027-06-18'}
  - edit: {abreise: '2027-06-25'}
  - edit: {unterkunft: wohnwagen}
  - edit: {laenge: 6.5}
  - edit: {personen: 3}
  - edit: {strom: true}
  - edit: {name: Petra Lindner}
  - edit: {email: p.lindner@example.de}
  text: Kann ich das später noch kostenlos stornieren?
  task: stellplatz
- before: [Ich möchte die Sauna buchen]
  text: mittwoch gegen 17 uhr
  task: sauna
  slots: {tag: '2027-03-10', uhrzeit: '17:00'}
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  text: viertel nach sieben
  task: sauna
  slots: {uhrzeit: '19:15'}
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  text: lieber doch Freitag statt Donnerstag
  task: sauna
  slots: {tag: '2027-03-12'}
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  - edit: {uhrzeit: '18:00'}
  text: Vier. Und bitte Bademäntel und Handtücher dazu
  task: sauna
  slots:
    personen: 4
    extras: [bademantel, handtuecher]
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  - edit: {uhrzeit: '18:00'}
  - edit: {personen: 2}
  text: wir stehen auf der 113
  task: sauna
  slots: {platz: 113}
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  - edit: {uhrzeit: '18:00'}
  - edit: {personen: 2}
  - edit: {platz: 42}
  text: gehts auch ne halbe stunde früher?
  task: sauna
  slots: {uhrzeit: '17:30'}
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  - edit: {uhrzeit: '18:00'}
  - edit: {personen: 2}
  - edit: {platz: 42}
  text: jo so buchen
  task: sauna
  then: confirmed
- before:
  - Ich möchte die Sauna buchen
  - edit: {tag: '2027-03-11'}
  - edit: {uhrzeit: '18:00'}
  - edit: {personen: 2}
  - edit: {platz: 42}
  text: Ach nein, wir lassen das mit der Sauna doch lieber
  task: null
- before: [Ich habe etwas verloren]
  text: schwarzer Rucksack
  task: fundsache
  slots: {gegenstand: schwarzer Rucksack}
- before: [Ich habe etwas verloren]
  text: Es geht um mein Ladekabel
  task: fundsache
  slots: {gegenstand: Ladekabel}
- before:
  - Ich habe etwas verloren
  - edit: {gegenstand: Taschenlampe}
  text: das muss letzten Donnerstag gewesen sein
  task: fundsache
  slots: {tag: '2027-03-04'}
- before:
  - Ich habe etwas verloren
  - edit: {gegenstand: Taschenlampe}
  - edit: {tag: '2027-03-05'}
  text: 0176/48291537
  task: fundsache
  slots: {telefon: '+4917648291537'}
- before:
  - Ich habe etwas verloren
  - edit: {gegenstand: Taschenlampe}
  - edit: {tag: '2027-03-05'}
  text: Kann ich bitte direkt mit jemandem von der Rezeption sprechen?
  task: fundsache
  then: handoff
- before:
  - Ich habe etwas verloren
  - edit: {gegenstand: Taschenlampe}
  - edit: {tag: '2027-03-05'}
  - edit: {telefon: '+491715550132'}
  text: es war übrigens vorgestern, nicht Freitag
  task: fundsache
  slots: {tag: '2027-03-06'}
