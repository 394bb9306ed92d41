# Model-written and model-labelled.

# Openings
- text: "Guten Tag, wir bräuchten zum 19.03. einen 10-m³-Container für Sperrmüll."
  task: "container"
  slots: {"tag": "2027-03-19", "volumen": 10, "abfall": "sperrmuell"}
- text: "moin brauch ne mulde fuer gruenschnitt am besten uebermorgen"
  task: "container"
  slots: {"abfall": "gruen", "tag": "2027-03-10"}
- text: "Wir reißen unser Bad raus und wissen nicht, wohin mit den ganzen Fliesen. Könnten Sie am Donnerstag einen Container in die Wilhelmshöher Allee 114 bringen? Vielen Dank!"
  task: "container"
  slots: {"abfall": "bauschutt", "tag": "2027-03-11", "adresse": "Wilhelmshöher Allee 114"}
- text: "Container mit Deckel, 5,5 cbm, Altholz"
  task: "container"
  slots: {"deckel": true, "volumen": 5.5, "abfall": "holz"}
- text: "Hallo, ich würde gern einen Absetzcontainer mieten"
  task: "container"
  slots: {}
- text: "Hier ist Dieter Kowalski, ich benötige einen Container."
  task: "container"
  slots: {"name": "Dieter Kowalski"}
- text: "Zwei Tonnen Schotter bitte, Lieferung am 15. März um 8 Uhr"
  task: "schuettgut"
  slots: {"menge": 2000, "material": "splitt", "tag": "2027-03-15", "uhrzeit": "08:00"}
- text: "könnt ihr mir 500kg spielsand liefern"
  task: "schuettgut"
  slots: {"menge": 500, "material": "sand"}
- text: "Für unsere neuen Hochbeete fehlt noch Gartenerde, ginge das diesen Samstag?"
  task: "schuettgut"
  slots: {"material": "erde", "tag": "2027-03-13"}
- text: "Sehr geehrte Damen und Herren, in Ihrer Rechnung vom 26.02.2027 wurden mir 119,50 € zu viel berechnet."
  task: "reklamation"
  slots: {"datum": "2027-02-26", "betrag": 119.5}
- text: "eure rechung kann so nich stimmen"
  task: "reklamation"
  slots: {}
- text: "Ich muss die Rechnung von gestern beanstanden."
  task: "reklamation"
  slots: {"datum": "2027-03-07"}
- text: "Ich hab noch ein paar Asbestplatten vom Schuppendach, nehmt ihr die?"
  task: null
- text: "Suchen Sie zurzeit Lkw-Fahrer? Ich würde mich gern bewerben."
  task: null
- text: "wann wird die gelbe tonne geleert"
  task: null

# Answers
- before: ["Ich möchte einen Container bestellen"]
  text: "Hauptsächlich alte Möbel aus dem Keller"
  task: "container"
  slots: {"abfall": "sperrmuell"}
- before: ["Ich möchte einen Container bestellen"]
  text: "äste und laub, so 3 kubik"
  task: "container"
  slots: {"abfall": "gruen", "volumen": 3}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}]
  text: "Sieben müssten reichen"
  task: "container"
  slots: {"volumen": 7}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}]
  text: "Mittwoch nächster Woche"
  task: "container"
  slots: {"tag": "2027-03-17"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}]
  text: "am 6.4."
  task: "container"
  slots: {"tag": "2027-04-06"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}]
  text: "Am Alten Bahnhof 7b, 34246 Vellmar"
  task: "container"
  slots: {"adresse": "Am Alten Bahnhof 7b, 34246 Vellmar"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}]
  text: "Der soll in die Kirchgasse 19."
  task: "container"
  slots: {"adresse": "Kirchgasse 19"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}]
  text: "nö geht auch ohne"
  task: "container"
  slots: {"deckel": false}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}]
  text: "Wäre besser, sonst werfen die Nachbarn ihren Kram rein"
  task: "container"
  slots: {"deckel": true}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}]
  text: "Auf Hannelore von Stetten, bitte"
  task: "container"
  slots: {"name": "Hannelore von Stetten"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}]
  text: "Murat Özdemir, Tel. 0176 55501984"
  task: "container"
  slots: {"name": "Murat Özdemir", "telefon": "+4917655501984"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}, {"edit": {"name": "Uwe Brandt"}}]
  text: "0561/5550173"
  task: "container"
  slots: {"telefon": "+495615550173"}
- before: ["Ich möchte Schüttgut liefern lassen"]
  text: "muterboden"
  task: "schuettgut"
  slots: {"material": "erde"}
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}]
  text: "anderthalb Tonnen"
  task: "schuettgut"
  slots: {"menge": 1500}
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}]
  text: "So ca. 2.400 kg"
  task: "schuettgut"
  slots: {"menge": 2400}
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}]
  text: "Freitag früh um halb acht"
  task: "schuettgut"
  slots: {"tag": "2027-03-12", "uhrzeit": "07:30"}
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}, {"edit": {"tag": "2027-03-17"}}]
  text: "Viertel vor drei, dann bin ich von der Arbeit zurück"
  task: "schuettgut"
  slots: {"uhrzeit": "14:45"}
- before: ["Ich möchte eine Rechnung reklamieren"]
  text: "Die ist vom 3. März"
  task: "reklamation"
  slots: {"datum": "2027-03-03"}
- before: ["Ich möchte eine Rechnung reklamieren", {"edit": {"datum": "2027-02-22"}}]
  text: "65,- Euro"
  task: "reklamation"
  slots: {"betrag": 65}
- before: ["Ich möchte eine Rechnung reklamieren", {"edit": {"datum": "2027-02-22"}}, {"edit": {"betrag": 80}}]
  text: "Die Standgebühr wurde zweimal abgerechnet"
  task: "reklamation"
  slots: {"grund": "Die Standgebühr wurde zweimal abgerechnet"}

# Corrections
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}]
  text: "Ach nee, lieber doch erst am 18."
  task: "container"
  slots: {"tag": "2027-03-18"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}]
  text: "nicht 7 sondern 10 kubikmeter"
  task: "container"
  slots: {"volumen": 10}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}, {"edit": {"name": "Uwe Brandt"}}, {"edit": {"telefon": "+491715550142"}}]
  text: "Der Name ist falsch geschrieben, richtig ist Uwe Brand"
  task: "container"
  slots: {"name": "Uwe Brand"}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}, {"edit": {"name": "Uwe Brandt"}}, {"edit": {"telefon": "+491715550142"}}]
  text: "Ich brauche doch einen Deckel"
  task: "container"
  slots: {"deckel": true}
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}]
  text: "Entschuldigung, ich meinte Splitt, keinen Kies."
  task: "schuettgut"
  slots: {"material": "splitt"}
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}, {"edit": {"tag": "2027-03-17"}}, {"edit": {"uhrzeit": "09:00"}}, {"edit": {"adresse": "Feldweg 6"}}]
  text: "Geht es auch eine Stunde später?"
  task: "schuettgut"
  slots: {"uhrzeit": "10:00"}
- before: ["Ich möchte eine Rechnung reklamieren", {"edit": {"datum": "2027-02-22"}}, {"edit": {"betrag": 80}}, {"edit": {"grund": "falsche Größe berechnet"}}]
  text: "hab mich verrechnet es sind 95 euro"
  task: "reklamation"
  slots: {"betrag": 95}

# At the card, and others
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}, {"edit": {"name": "Uwe Brandt"}}, {"edit": {"telefon": "+491715550142"}}]
  text: "Jo, passt alles so"
  task: "container"
  then: "confirmed"
- before: ["Ich möchte eine Rechnung reklamieren", {"edit": {"datum": "2027-02-22"}}, {"edit": {"betrag": 80}}, {"edit": {"grund": "falsche Größe berechnet"}}, {"edit": {"email": "u.brandt@example.de"}}]
  text: "Das ist korrekt, bitte weiterleiten."
  task: "reklamation"
  then: "confirmed"
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}, {"edit": {"tag": "2027-03-17"}}, {"edit": {"uhrzeit": "09:00"}}, {"edit": {"adresse": "Feldweg 6"}}]
  text: "Ja, aber bitte 1800 Kilo"
  task: "schuettgut"
  slots: {"menge": 1800}
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}]
  text: "lass mal, hat sich erledigt"
  task: null
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}, {"edit": {"tag": "2027-03-17"}}, {"edit": {"uhrzeit": "09:00"}}, {"edit": {"adresse": "Feldweg 6"}}]
  text: "Nein danke, ich möchte doch nichts bestellen."
  task: null
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}, {"edit": {"name": "Uwe Brandt"}}, {"edit": {"telefon": "+491715550142"}}]
  text: "Kann ich beim Fahrer bar zahlen?"
  task: "container"
- before: ["Ich möchte einen Container bestellen", {"edit": {"abfall": "bauschutt"}}, {"edit": {"volumen": 7}}, {"edit": {"tag": "2027-03-16"}}, {"edit": {"adresse": "Goethestraße 21"}}, {"edit": {"deckel": false}}]
  text: "Moment, ich frag kurz meine Frau"
  task: "container"
- before: ["Ich möchte Schüttgut liefern lassen", {"edit": {"material": "kies"}}, {"edit": {"menge": 1500}}, {"edit": {"tag": "2027-03-17"}}, {"edit": {"uhrzeit": "09:00"}}, {"edit": {"adresse": "Feldweg 6"}}]
  text: "muss ich dafür zuhause sein"
  task: "schuettgut"
