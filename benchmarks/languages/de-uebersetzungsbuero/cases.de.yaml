# Model-written and model-labelled.

# Openings
- text: "Guten Morgen, ich müsste meine Heiratsurkunde beglaubigt ins Türkische übersetzen lassen."
  task: "uebersetzung"
  slots: {"dokument": "Heiratsurkunde", "beglaubigt": true, "sprache": "tuerkisch"}
- text: "brauche ubersetzung 4 seiten auf polnisch bis donnerstag"
  task: "uebersetzung"
  slots: {"seiten": 4, "sprache": "polnisch", "frist": "2027-03-11"}
- text: "Machen Sie auch schriftliche Übersetzungen?"
  task: "uebersetzung"
  slots: {}
- text: "Wir haben eine Bedienungsanleitung mit 48 Seiten, die bis Ende März ins Englische übertragen werden soll."
  task: "uebersetzung"
  slots: {"dokument": "Bedienungsanleitung", "seiten": 48, "frist": "2027-03-31", "sprache": "englisch"}
- text: "Für ein Elterngespräch am 16.3. um 14 Uhr benötigen wir einen Arabisch-Dolmetscher."
  task: "dolmetscher"
  slots: {"tag": "2027-03-16", "beginn": "14:00", "sprache": "arabisch"}
- text: "hallo ich brauche dolmetcher türkisch morgen"
  task: "dolmetscher"
  slots: {"sprache": "tuerkisch", "tag": "2027-03-09"}
- text: "Mein Vater hat am Freitag um halb elf einen Arzttermin und spricht nur Polnisch. Könnte jemand von Ihnen mitkommen?"
  task: "dolmetscher"
  slots: {"tag": "2027-03-12", "beginn": "10:30", "sprache": "polnisch"}
- text: "Vermitteln Sie Dolmetscherinnen?"
  task: "dolmetscher"
  slots: {}
- text: "Dolmetscher für zwei Stunden, Englisch"
  task: "dolmetscher"
  slots: {"dauer": 120, "sprache": "englisch"}
- text: "Hi! Könnt ihr meine Bachelorarbeit gegenlesen? Sind 12.500 Wörter und ich bräuchte sie bis zum 22. März."
  task: "lektorat"
  slots: {"textart": "abschluss", "woerter": 12500, "frist": "2027-03-22"}
- text: "lebenslauf korrigieren lassen, max 40€"
  task: "lektorat"
  slots: {"textart": "bewerbung", "budget": 40}
- text: "Ich bin auf der Suche nach einer Lektorin."
  task: "lektorat"
  slots: {}
- text: "Ich möchte Italienisch lernen, gibt es bei Ihnen Abendkurse?"
  task: null
- text: "Wo kann ich meinen Reisepass verlängern?"
  task: null
- text: "kann man bei euch parken"
  task: null

# Answers
- before: ["Ich möchte etwas übersetzen lassen"]
  text: "Abiturzeugnis"
  task: "uebersetzung"
  slots: {"dokument": "Abiturzeugnis"}
- before: ["Ich möchte etwas übersetzen lassen"]
  text: "Es handelt sich um ein Scheidungsurteil, 6 Seiten"
  task: "uebersetzung"
  slots: {"dokument": "Scheidungsurteil", "seiten": 6}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}]
  text: "Ins Arabische, bitte"
  task: "uebersetzung"
  slots: {"sprache": "arabisch"}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}]
  text: "Bloß eine"
  task: "uebersetzung"
  slots: {"seiten": 1}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}]
  text: "es sind zwoelf"
  task: "uebersetzung"
  slots: {"seiten": 12}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}]
  text: "Ja, das Standesamt verlangt das"
  task: "uebersetzung"
  slots: {"beglaubigt": true}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}]
  text: "Nicht nötig"
  task: "uebersetzung"
  slots: {"beglaubigt": false}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}]
  text: "Spätestens in 10 Tagen"
  task: "uebersetzung"
  slots: {"frist": "2027-03-18"}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}, {"edit": {"frist": "2027-03-19"}}]
  text: "k punkt lorenz at example punkt de"
  task: "uebersetzung"
  slots: {"email": "k.lorenz@example.de"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}]
  text: "Am Dienstag, den 23. März, um Viertel nach neun"
  task: "dolmetscher"
  slots: {"tag": "2027-03-23", "beginn": "09:15"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}]
  text: "um 3 nachmittags"
  task: "dolmetscher"
  slots: {"beginn": "15:00"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}]
  text: "13.30 Uhr, dauert ungefähr 45 Minuten"
  task: "dolmetscher"
  slots: {"beginn": "13:30", "dauer": 45}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}]
  text: "Eine Dreiviertelstunde"
  task: "dolmetscher"
  slots: {"dauer": 45}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}]
  text: "2,5 std"
  task: "dolmetscher"
  slots: {"dauer": 150}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}]
  text: "Die Adresse lautet Ernst-August-Platz 2, 30159 Hannover"
  task: "dolmetscher"
  slots: {"adresse": "Ernst-August-Platz 2, 30159 Hannover"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}, {"edit": {"adresse": "Georgstraße 30"}}]
  text: "Mein Name ist Claudia Freitag"
  task: "dolmetscher"
  slots: {"name": "Claudia Freitag"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}, {"edit": {"adresse": "Georgstraße 30"}}, {"edit": {"name": "Thomas Nowak"}}]
  text: "am besten aufm handy 0152-55501377"
  task: "dolmetscher"
  slots: {"telefon": "+4915255501377"}
- before: ["Ich möchte einen Text Korrektur lesen lassen"]
  text: "Mein erster Roman, rund 80 000 Wörter"
  task: "lektorat"
  slots: {"textart": "buch", "woerter": 80000}
- before: ["Ich möchte einen Text Korrektur lesen lassen", {"edit": {"textart": "abschluss"}}, {"edit": {"woerter": 15000}}]
  text: "Mehr als 1.200 € sollten es nicht werden"
  task: "lektorat"
  slots: {"budget": 1200}
- before: ["Ich möchte einen Text Korrektur lesen lassen", {"edit": {"textart": "abschluss"}}, {"edit": {"woerter": 15000}}, {"edit": {"budget": 400}}]
  text: "Bis zum fünfzehnten April"
  task: "lektorat"
  slots: {"frist": "2027-04-15"}

# Corrections
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}]
  text: "Ich habe nochmal nachgezählt, es sind fünf Seiten"
  task: "uebersetzung"
  slots: {"seiten": 5}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}, {"edit": {"frist": "2027-03-19"}}, {"edit": {"email": "t.nowak@example.de"}}]
  text: "muss doch beglaubigt sein sorry"
  task: "uebersetzung"
  slots: {"beglaubigt": true}
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}, {"edit": {"frist": "2027-03-19"}}, {"edit": {"email": "t.nowak@example.de"}}]
  text: "Nehmen Sie bitte die andere Mail: buero@example.org"
  task: "uebersetzung"
  slots: {"email": "buero@example.org"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}]
  text: "Der Termin wurde gerade von 10 auf 11 Uhr verschoben"
  task: "dolmetscher"
  slots: {"beginn": "11:00"}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}, {"edit": {"adresse": "Georgstraße 30"}}, {"edit": {"name": "Thomas Nowak"}}, {"edit": {"telefon": "+495115550164"}}]
  text: "Rechnen Sie lieber mit anderthalb Stunden."
  task: "dolmetscher"
  slots: {"dauer": 90}
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}]
  text: "ups nicht der 18. sondern der 19."
  task: "dolmetscher"
  slots: {"tag": "2027-03-19"}
- before: ["Ich möchte einen Text Korrektur lesen lassen", {"edit": {"textart": "abschluss"}}, {"edit": {"woerter": 15000}}, {"edit": {"budget": 400}}, {"edit": {"frist": "2027-04-01"}}]
  text: "Beim Budget könnte ich auch auf 550 Euro hochgehen"
  task: "lektorat"
  slots: {"budget": 550}

# At the card, and others
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}, {"edit": {"adresse": "Georgstraße 30"}}, {"edit": {"name": "Thomas Nowak"}}, {"edit": {"telefon": "+495115550164"}}]
  text: "Einverstanden, bitte verbindlich buchen."
  task: "dolmetscher"
  then: "confirmed"
- before: ["Ich möchte einen Text Korrektur lesen lassen", {"edit": {"textart": "abschluss"}}, {"edit": {"woerter": 15000}}, {"edit": {"budget": 400}}, {"edit": {"frist": "2027-04-01"}}, {"edit": {"email": "t.nowak@example.de"}}]
  text: "jap sieht gut aus"
  task: "lektorat"
  then: "confirmed"
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}, {"edit": {"frist": "2027-03-19"}}, {"edit": {"email": "t.nowak@example.de"}}]
  text: "Alles richtig, vielen Dank!"
  task: "uebersetzung"
  then: "confirmed"
- before: ["Ich möchte etwas übersetzen lassen", {"edit": {"dokument": "Arbeitszeugnis"}}, {"edit": {"sprache": "englisch"}}, {"edit": {"seiten": 3}}, {"edit": {"beglaubigt": false}}, {"edit": {"frist": "2027-03-19"}}, {"edit": {"email": "t.nowak@example.de"}}]
  text: "Ja, allerdings bräuchte ich es schon am 17.03."
  task: "uebersetzung"
  slots: {"frist": "2027-03-17"}
- before: ["Ich möchte einen Text Korrektur lesen lassen", {"edit": {"textart": "abschluss"}}, {"edit": {"woerter": 15000}}]
  text: "Ich hab’s mir anders überlegt, bitte abbrechen"
  task: null
- before: ["Ich möchte einen Dolmetscher buchen", {"edit": {"sprache": "polnisch"}}, {"edit": {"tag": "2027-03-18"}}, {"edit": {"beginn": "10:00"}}, {"edit": {"dauer": 60}}, {"edit": {"adresse": "Georgstraße 30"}}, {"edit": {"name": "Thomas Nowak"}}, {"edit": {"telefon": "+495115550164"}}]
  text: "Kommen da noch Fahrtkosten dazu?"
  task: "dolmetscher"
- before: ["Ich möchte etwas übersetzen lassen"]
  text: "Warum müssen Sie das wissen?"
  task: "uebersetzung"
- before: ["Ich möchte einen Text Korrektur lesen lassen", {"edit": {"textart": "abschluss"}}, {"edit": {"woerter": 15000}}, {"edit": {"budget": 400}}, {"edit": {"frist": "2027-04-01"}}, {"edit": {"email": "t.nowak@example.de"}}]
  text: "Noch nicht abschicken, ich muss kurz überlegen"
  task: "lektorat"
