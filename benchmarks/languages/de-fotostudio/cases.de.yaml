# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).
- text: "Hi, kann ich heute um 16:45 noch für biometrische Fotos reinkommen?"
  task: "studio"
  slots: {art: "pass", tag: "2027-03-08", uhrzeit: "16:45"}
- text: "brauch n bewerbungsbild, am besten mittwoch"
  task: "studio"
  slots: {art: "bewerbung", tag: "2027-03-10"}
- text: "Grüezi, wir möchten gerne am 3. April zu sechst Familienfotos bei Ihnen machen lassen."
  task: "studio"
  slots: {art: "familie", tag: "2027-04-03", personen: 6}
- text: "Ich würde mich gern mal bei Ihnen im Studio fotografieren lassen."
  task: "studio"
  slots: {}
- text: "Portrait-Shooting mit Make-up, morgen früh um neun?"
  task: "studio"
  slots: {art: "portraet", schminken: true, tag: "2027-03-09", uhrzeit: "09:00"}
- text: "Mein Name ist Chiara Esposito und ich bräuchte einen Termin für Passfotos"
  task: "studio"
  slots: {art: "pass", name: "Chiara Esposito"}
- text: "Hallo ihr Lieben, wir heiraten am 21.08.27 und suchen noch jemanden, der uns 8 Stunden mit der Kamera begleitet 😊"
  task: "reportage"
  slots: {anlass: "hochzeit", datum: "2027-08-21", dauer: 8}
- text: "fotograf fürs betriebsfest gesucht, max 600€"
  task: "reportage"
  slots: {anlass: "firma", budget: 600}
- text: "Kann man Sie auch für ein Fest außer Haus buchen?"
  task: "reportage"
  slots: {}
- text: "Unsere Tochter wird am Sonntag, den 9. Mai getauft. Hätten Sie da einen Fotografen frei?"
  task: "reportage"
  slots: {anlass: "taufe", datum: "2027-05-09"}
- text: "Aus dem Nachlass meiner Mutter habe ich zwölf Fotos, die ich gerne restaurieren lassen würde."
  task: "restaurierung"
  slots: {anzahl: 12}
- text: "kann man bei euch alte bilder wieder herichten lassen"
  task: "restaurierung"
  slots: {}
- text: "3 Fotos zum Restaurieren: Wasserflecken am Rand"
  task: "restaurierung"
  slots: {anzahl: 3, schaden: "Wasserflecken am Rand"}
- text: "Kaufen Sie gebrauchte Objektive an?"
  task: null
- text: "Wie wird das Wetter am Wochenende?"
  task: null
- before:
    - "Ich möchte einen Termin im Studio"
  text: "Eins für den neuen Personalausweis"
  task: "studio"
  slots: {art: "pass"}
- before:
    - "Ich möchte einen Termin im Studio"
  text: "familienbilder, wir sind 5"
  task: "studio"
  slots: {art: "familie", personen: 5}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
  text: "Am 25. hätte ich frei."
  task: "studio"
  slots: {tag: "2027-03-25"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
  text: "uebermorgen 14h"
  task: "studio"
  slots: {tag: "2027-03-10", uhrzeit: "14:00"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
  text: "Nach der Arbeit, um halb sechs"
  task: "studio"
  slots: {uhrzeit: "17:30"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
  text: "zwanzig vor zwölf"
  task: "studio"
  slots: {uhrzeit: "11:40"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
  text: "Nö, das mach ich selber"
  task: "studio"
  slots: {schminken: false}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
  text: "oh ja sehr gerne"
  task: "studio"
  slots: {schminken: true}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
  text: "Maximilian von der Heide"
  task: "studio"
  slots: {name: "Maximilian von der Heide"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
    - edit: {name: "Nina Roth"}
  text: "Sie erreichen mich unter 0176-55501288."
  task: "studio"
  slots: {telefon: "+4917655501288"}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
  text: "Mein Vater feiert seinen 80. Geburtstag"
  task: "reportage"
  slots: {anlass: "geburtstag"}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
  text: "Sa., 17. Juli, für etwa vier Stunden"
  task: "reportage"
  slots: {datum: "2027-07-17", dauer: 4}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
  text: "anderthalb"
  task: "reportage"
  slots: {dauer: 1.5}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
  text: "90 Minuten müssten genügen"
  task: "reportage"
  slots: {dauer: 1.5}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
  text: "Die Adresse ist Schlossbergring 3, 79098 Freiburg"
  task: "reportage"
  slots: {adresse: "Schlossbergring 3, 79098 Freiburg"}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
    - edit: {adresse: "Seestraße 8, 79822 Titisee"}
  text: "Wir hatten so an zweitausendfünfhundert Euro gedacht"
  task: "reportage"
  slots: {budget: 2500}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
    - edit: {adresse: "Seestraße 8, 79822 Titisee"}
    - edit: {budget: 1200}
  text: "tim_und_jule27@example.org"
  task: "reportage"
  slots: {email: "tim_und_jule27@example.org"}
- before:
    - "Ich möchte alte Fotos restaurieren lassen"
  text: "Bloß ein einziges."
  task: "restaurierung"
  slots: {anzahl: 1}
- before:
    - "Ich möchte alte Fotos restaurieren lassen"
    - edit: {anzahl: 4}
  text: "total ausgeblichen und eine ecke fehlt"
  task: "restaurierung"
  slots: {schaden: "total ausgeblichen und eine ecke fehlt"}
- before:
    - "Ich möchte alte Fotos restaurieren lassen"
    - edit: {anzahl: 4}
    - edit: {schaden: "Knicke und Kratzer"}
  text: "Ich heiße Ursula Bächle, meine Mail ist u.baechle@example.de"
  task: "restaurierung"
  slots: {name: "Ursula Bächle", email: "u.baechle@example.de"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
  text: "Lieber eine halbe Stunde früher"
  task: "studio"
  slots: {uhrzeit: "10:30"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
    - edit: {name: "Nina Roth"}
    - edit: {telefon: "+491605550177"}
  text: "Wir kommen übrigens zu zweit."
  task: "studio"
  slots: {personen: 2}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
  text: "ups ich meinte donnerstag den 18., nicht dienstag"
  task: "studio"
  slots: {tag: "2027-03-18"}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
    - edit: {name: "Nina Roth"}
    - edit: {telefon: "+491605550177"}
  text: "Bitte den Namen auf Nina Rothe ändern"
  task: "studio"
  slots: {name: "Nina Rothe"}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
  text: "Fünf Stunden sind zu knapp, sagen wir sieben."
  task: "reportage"
  slots: {dauer: 7}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
    - edit: {adresse: "Seestraße 8, 79822 Titisee"}
    - edit: {budget: 1200}
    - edit: {email: "nina.roth@example.de"}
  text: "Nicht Juni, sondern Juli! Der 19. bleibt."
  task: "reportage"
  slots: {datum: "2027-07-19"}
- before:
    - "Ich möchte alte Fotos restaurieren lassen"
    - edit: {anzahl: 4}
    - edit: {schaden: "Knicke und Kratzer"}
  text: "hab noch welche gefunden, sind jetzt insgesamt 9 fotos"
  task: "restaurierung"
  slots: {anzahl: 9}
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
    - edit: {name: "Nina Roth"}
    - edit: {telefon: "+491605550177"}
  text: "Super, dann bitte so eintragen 👍"
  task: "studio"
  then: "confirmed"
- before:
    - "Ich möchte alte Fotos restaurieren lassen"
    - edit: {anzahl: 4}
    - edit: {schaden: "Knicke und Kratzer"}
    - edit: {name: "Horst Keller"}
    - edit: {email: "h.keller@example.de"}
  text: "Jawohl, einverstanden."
  task: "restaurierung"
  then: "confirmed"
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
    - edit: {adresse: "Seestraße 8, 79822 Titisee"}
    - edit: {budget: 1200}
    - edit: {email: "nina.roth@example.de"}
  text: "jap alles richtig"
  task: "reportage"
  then: "confirmed"
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
    - edit: {uhrzeit: "11:00"}
    - edit: {schminken: false}
    - edit: {name: "Nina Roth"}
    - edit: {telefon: "+491605550177"}
  text: "ok aber doch mit make up"
  task: "studio"
  slots: {schminken: true}
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
    - edit: {adresse: "Seestraße 8, 79822 Titisee"}
    - edit: {budget: 1200}
    - edit: {email: "nina.roth@example.de"}
  text: "Nein danke, wir ziehen die Anfrage zurück."
  task: null
- before:
    - "Wir suchen einen Fotografen für eine Veranstaltung"
    - edit: {anlass: "hochzeit"}
    - edit: {datum: "2027-06-19"}
    - edit: {dauer: 5}
    - edit: {adresse: "Seestraße 8, 79822 Titisee"}
    - edit: {budget: 1200}
    - edit: {email: "nina.roth@example.de"}
  text: "Das muss ich erst noch mit meinem Verlobten besprechen."
  task: "reportage"
- before:
    - "Ich möchte alte Fotos restaurieren lassen"
    - edit: {anzahl: 4}
    - edit: {schaden: "Knicke und Kratzer"}
  text: "Bekomme ich die Originale danach wieder?"
  task: "restaurierung"
- before:
    - "Ich möchte einen Termin im Studio"
    - edit: {art: "bewerbung"}
    - edit: {tag: "2027-03-16"}
  text: "wie lang dauert sowas denn"
  task: "studio"
