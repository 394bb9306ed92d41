# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Grüß Gott, ich bräuchte sechs Ster Buche, Lieferung am 19. März."
  task: "bestellen"
  slots: {"holzart": "buche", "menge": 6, "tag": "2027-03-19"}
- text: "3 raummeter eiche 25 cm bitte bis vor die tuer liefern"
  task: "bestellen"
  slots: {"holzart": "eiche", "menge": 3, "laenge": 25}
- text: "Moin, unser Kaminholz ist fast alle, wir bräuchten Nachschub"
  task: "bestellen"
  slots: {}
- text: "Sehr geehrte Damen und Herren, hiermit bestelle ich 8 rm Fichte in 50-cm-Scheiten zum 06.04.2027. Mit freundlichen Grüßen"
  task: "bestellen"
  slots: {"holzart": "nadel", "menge": 8, "laenge": 50, "tag": "2027-04-06"}
- text: "Könnt ihr übermorgen Birkenholz bringen? Stapeln müsst ihr nicht."
  task: "bestellen"
  slots: {"holzart": "birke", "tag": "2027-03-10", "stapeln": false}
- text: "brenholz kaufen"
  task: "bestellen"
  slots: {}
- text: "Wir haben einen Haufen Stämme im Hof liegen, die gespalten werden müssten. Ginge Donnerstag um halb neun?"
  task: "spalten"
  slots: {"tag": "2027-03-11", "uhrzeit": "08:30"}
- text: "Servus, kommt ihr auch zum Holzsägen raus?"
  task: "spalten"
  slots: {}
- text: "lohnspalten am 23.3. ab 13 uhr, meine nr 0160 5550871"
  task: "spalten"
  slots: {"tag": "2027-03-23", "uhrzeit": "13:00", "telefon": "+491605550871"}
- text: "Ich hätte drei dicke Kirschbaumstämme zu verkaufen, Preisvorstellung 450 €"
  task: "ankauf"
  slots: {"beschreibung": "drei dicke Kirschbaumstämme", "preis": 450}
- text: "Guten Tag, hier ist Alois Brandstetter. Macht ihr auch Ankauf?"
  task: "ankauf"
  slots: {"name": "Alois Brandstetter"}
- text: "Als Waldbesitzerin würde ich Ihnen gern etwas zum Kauf anbieten"
  task: "ankauf"
  slots: {}
- text: "Wann kommt denn der Schornsteinfeger?"
  task: null
- text: "ich suche einen ferienjob fuer meinen sohn"
  task: null
- text: "Was kostet ein Ticket nach München?"
  task: null

# Answers
- before:
    - "Ich möchte Brennholz bestellen"
  text: "Am liebsten Eiche"
  task: "bestellen"
  slots: {"holzart": "eiche"}
- before:
    - "Ich möchte Brennholz bestellen"
  text: "weichholz reicht uns, 5 ster"
  task: "bestellen"
  slots: {"holzart": "nadel", "menge": 5}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
  text: "zwölf"
  task: "bestellen"
  slots: {"menge": 12}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
  text: "Ich denke, mit 7 kommen wir über den Winter."
  task: "bestellen"
  slots: {"menge": 7}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
  text: "Einen halben Meter"
  task: "bestellen"
  slots: {"laenge": 50}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
  text: "25er"
  task: "bestellen"
  slots: {"laenge": 25}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
  text: "Nächste Woche Dienstag wäre prima"
  task: "bestellen"
  slots: {"tag": "2027-03-16"}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
  text: "am 1. april und bitte auch stapeln"
  task: "bestellen"
  slots: {"tag": "2027-04-01", "stapeln": true}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
  text: "Nee, das machen wir selber"
  task: "bestellen"
  slots: {"stapeln": false}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
  text: "Das wäre super, ich hab's im Kreuz"
  task: "bestellen"
  slots: {"stapeln": true}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
  text: "Wir wohnen in der Kufsteiner Str. 41a, 83022 Rosenheim"
  task: "bestellen"
  slots: {"adresse": "Kufsteiner Str. 41a, 83022 Rosenheim"}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
  text: "Auf Wimmer bitte"
  task: "bestellen"
  slots: {"name": "Wimmer"}
- before:
    - "Ich möchte mein Holz spalten lassen"
  text: "Samstag früh um acht"
  task: "spalten"
  slots: {"tag": "2027-03-13", "uhrzeit": "08:00"}
- before:
    - "Ich möchte mein Holz spalten lassen"
    - {"edit": {"tag": "2027-03-17"}}
  text: "dreiviertel zehn"
  task: "spalten"
  slots: {"uhrzeit": "09:45"}
- before:
    - "Ich möchte mein Holz spalten lassen"
    - {"edit": {"tag": "2027-03-17"}}
    - {"edit": {"uhrzeit": "09:00"}}
  text: "am muehlbach 7 bad aibling"
  task: "spalten"
  slots: {"adresse": "am muehlbach 7 bad aibling"}
- before:
    - "Ich möchte mein Holz spalten lassen"
    - {"edit": {"tag": "2027-03-17"}}
    - {"edit": {"uhrzeit": "09:00"}}
    - {"edit": {"adresse": "Hofweg 2, Riedering"}}
  text: "Festnetz 08031/555 214"
  task: "spalten"
  slots: {"telefon": "+498031555214"}
- before:
    - "Ich möchte Ihnen Holz verkaufen"
  text: "Sturmholz vom letzten Herbst, überwiegend Lärche"
  task: "ankauf"
  slots: {"beschreibung": "Sturmholz vom letzten Herbst, überwiegend Lärche"}
- before:
    - "Ich möchte Ihnen Holz verkaufen"
    - {"edit": {"beschreibung": "fünf Ahornstämme"}}
  text: "So um die 1.250 Euro hätte ich mir gedacht"
  task: "ankauf"
  slots: {"preis": 1250}
- before:
    - "Ich möchte Ihnen Holz verkaufen"
    - {"edit": {"beschreibung": "fünf Ahornstämme"}}
    - {"edit": {"preis": 600}}
  text: "Ich heiße Theresa Mayr-Gruber, Mail: t.mayr@example.at"
  task: "ankauf"
  slots: {"name": "Theresa Mayr-Gruber", "email": "t.mayr@example.at"}
- before:
    - "Ich möchte Ihnen Holz verkaufen"
    - {"edit": {"beschreibung": "fünf Ahornstämme"}}
    - {"edit": {"preis": 600}}
    - {"edit": {"name": "Josef Huber"}}
  text: "waldbauer.sepp@example.de"
  task: "ankauf"
  slots: {"email": "waldbauer.sepp@example.de"}

# Corrections
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
  text: "Moment, nicht 4, sondern 6 Raummeter"
  task: "bestellen"
  slots: {"menge": 6}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
  text: "doch lieber birke statt buche"
  task: "bestellen"
  slots: {"holzart": "birke"}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
    - {"edit": {"name": "Karin Meier"}}
  text: "Können Sie einen Tag später liefern?"
  task: "bestellen"
  slots: {"tag": "2027-03-19"}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
    - {"edit": {"name": "Karin Meier"}}
  text: "Der Name ist falsch geschrieben, richtig ist Karin Mayer"
  task: "bestellen"
  slots: {"name": "Karin Mayer"}
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
  text: "Hab grad nachgemessen, in den Ofen passen nur 30 cm"
  task: "bestellen"
  slots: {"laenge": 30}
- before:
    - "Ich möchte mein Holz spalten lassen"
    - {"edit": {"tag": "2027-03-17"}}
    - {"edit": {"uhrzeit": "09:00"}}
    - {"edit": {"adresse": "Hofweg 2, Riedering"}}
  text: "9 uhr is zu frueh, lieber halb elf"
  task: "spalten"
  slots: {"uhrzeit": "10:30"}
- before:
    - "Ich möchte mein Holz spalten lassen"
    - {"edit": {"tag": "2027-03-17"}}
    - {"edit": {"uhrzeit": "09:00"}}
    - {"edit": {"adresse": "Hofweg 2, Riedering"}}
    - {"edit": {"telefon": "+491715550123"}}
  text: "Am Mittwoch bin ich gar nicht da. Nehmen wir den 22."
  task: "spalten"
  slots: {"tag": "2027-03-22"}
- before:
    - "Ich möchte Ihnen Holz verkaufen"
    - {"edit": {"beschreibung": "fünf Ahornstämme"}}
    - {"edit": {"preis": 600}}
    - {"edit": {"name": "Josef Huber"}}
  text: "Beim Preis hab ich mich vertippt: 800,- €"
  task: "ankauf"
  slots: {"preis": 800}

# At the card, and others
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
    - {"edit": {"name": "Karin Meier"}}
  text: "Passt, so machen wir's!"
  task: "bestellen"
  then: "confirmed"
- before:
    - "Ich möchte mein Holz spalten lassen"
    - {"edit": {"tag": "2027-03-17"}}
    - {"edit": {"uhrzeit": "09:00"}}
    - {"edit": {"adresse": "Hofweg 2, Riedering"}}
    - {"edit": {"telefon": "+491715550123"}}
  text: "jo stimmt alles"
  task: "spalten"
  then: "confirmed"
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
    - {"edit": {"name": "Karin Meier"}}
  text: "Ja, aber bitte ohne Stapeln"
  task: "bestellen"
  slots: {"stapeln": false}
- before:
    - "Ich möchte Ihnen Holz verkaufen"
    - {"edit": {"beschreibung": "fünf Ahornstämme"}}
  text: "Ach, lassen Sie's gut sein, ich behalte das Holz doch."
  task: null
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
    - {"edit": {"name": "Karin Meier"}}
  text: "Kann ich beim Fahrer bar bezahlen?"
  task: "bestellen"
- before:
    - "Ich möchte Brennholz bestellen"
    - {"edit": {"holzart": "buche"}}
    - {"edit": {"menge": 4}}
    - {"edit": {"laenge": 33}}
    - {"edit": {"tag": "2027-03-18"}}
    - {"edit": {"stapeln": true}}
    - {"edit": {"adresse": "Lindenweg 5, Raubling"}}
  text: "Augenblick, es klingelt gerade an der Tür"
  task: "bestellen"
- before:
    - "Ich möchte Ihnen Holz verkaufen"
    - {"edit": {"beschreibung": "fünf Ahornstämme"}}
    - {"edit": {"preis": 600}}
    - {"edit": {"name": "Josef Huber"}}
    - {"edit": {"email": "huber@example.de"}}
  text: "Die Angaben sind korrekt, vielen Dank."
  task: "ankauf"
  then: "confirmed"
