# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Grüß Gott, ich bräuchte bitte für morgen einen Termin für meinen Kater."
  task: termin
  slots: {tag: "2027-03-09", tierart: "katze"}
- text: "Unsere Hündin Luna hat Ohrenschmerzen. Können wir heute um 16:30 kommen?"
  task: termin
  slots: {tierart: "hund", tiername: "Luna", grund: "Ohrenschmerzen", tag: "2027-03-08", uhrzeit: "16:30"}
- text: "servus habts ihr noch an termin frei"
  task: termin
  slots: {}
- text: "Ich würde gern am Mittwoch in der Früh um 8 mit dem Kaninchen in die Ordination kommen"
  task: termin
  slots: {tag: "2027-03-10", uhrzeit: "08:00", tierart: "kleintier"}
- text: "termin wg juckreiz, meerschweinchen"
  task: termin
  slots: {grund: "juckreiz", tierart: "kleintier"}
- text: "Bitte wieder zweieinhalb Kilo von der Schonkost schicken"
  task: futter
  slots: {menge: 2.5, sorte: "magen"}
- text: "Hallo, der Futtersack ist schon wieder leer, ich bräuchte Nachschub."
  task: futter
  slots: {}
- text: "12kg Renal an Münzgrabenstraße 36 liefern bitte, Rechnung an k.pichler@example.at"
  task: futter
  slots: {menge: 12, sorte: "niere", adresse: "Münzgrabenstraße 36", email: "k.pichler@example.at"}
- text: "brauch hypoalergenes futter"
  task: futter
  slots: {sorte: "allergie"}
- text: "Wir sind von 14. bis 21. August auf Urlaub und suchen für unsere zwei Katzen einen Pensionsplatz."
  task: pension
  slots: {von: "2027-08-14", bis: "2027-08-21", anzahl: 2}
- text: "Ich muss ins Spital und hab niemanden, der so lange auf die Tiere schaut. Kann ich sie bei euch unterbringen?"
  task: pension
  slots: {}
- text: "Tierpension ab Freitag möglich? Geimpft ist er."
  task: pension
  slots: {von: "2027-03-12", geimpft: true}
- text: "Mein Pony müsste geimpft werden, kommen Sie auch in den Stall?"
  task: null
- text: "habt ihr babykatzen zum abgeben"
  task: null
- text: "Welche Straßenbahn fährt vom Hauptbahnhof zum Stadion?"
  task: null

# Answers
- before:
    - "Ich möchte einen Termin vereinbaren"
  text: "Um unseren Wellensittich"
  task: termin
  slots: {tierart: "vogel"}
- before:
    - "Ich möchte einen Termin vereinbaren"
  text: "Ein Kater, er heißt Findus"
  task: termin
  slots: {tierart: "katze", tiername: "Findus"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
  text: "Sie hört auf den Namen Flocke"
  task: termin
  slots: {tiername: "Flocke"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
  text: "herr schröder"
  task: termin
  slots: {tiername: "herr schröder"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
  text: "Humpelt seit gestern und frisst kaum noch"
  task: termin
  slots: {grund: "Humpelt seit gestern und frisst kaum noch"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
  text: "Ginge es heute in einer Woche?"
  task: termin
  slots: {tag: "2027-03-15"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
  text: "Fr, 12.3. um 9.15 Uhr"
  task: termin
  slots: {tag: "2027-03-12", uhrzeit: "09:15"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
  text: "dreiviertel fünf"
  task: termin
  slots: {uhrzeit: "16:45"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
  text: "Nach der Arbeit, so um sechs am Abend"
  task: termin
  slots: {uhrzeit: "18:00"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
    - edit: {uhrzeit: "15:00"}
  text: "0676/8841207"
  task: termin
  slots: {telefon: "+436768841207"}
- before:
    - "Ich möchte Futter bestellen"
  text: "das für die nieren, 3 kilo"
  task: futter
  slots: {sorte: "niere", menge: 3}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
  text: "Erst einmal nur 800 Gramm zum Probieren"
  task: futter
  slots: {menge: 0.8}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
  text: "anderthalb"
  task: futter
  slots: {menge: 1.5}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
  text: "€ 65,-"
  task: futter
  slots: {hoechstpreis: 65}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
  text: "Bitte an Leonhardstraße 59/2/14, 8010 Graz"
  task: futter
  slots: {adresse: "Leonhardstraße 59/2/14, 8010 Graz"}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
    - edit: {adresse: "Annenstraße 20"}
  text: "sabine punkt moser at example punkt at"
  task: futter
  slots: {email: "sabine.moser@example.at"}
- before:
    - "Ich brauche einen Platz in der Tierpension"
  text: "Am zwanzigsten März, und abholen würden wir am 27.3."
  task: pension
  slots: {von: "2027-03-20", bis: "2027-03-27"}
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
  text: "nur eins"
  task: pension
  slots: {anzahl: 1}
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
    - edit: {anzahl: 1}
  text: "Ja freilich, erst im Jänner aufgefrischt"
  task: pension
  slots: {geimpft: true}
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
    - edit: {anzahl: 1}
    - edit: {geimpft: true}
  text: "Auf Wolfgang Zöhrer, bitte"
  task: pension
  slots: {halter: "Wolfgang Zöhrer"}

# Corrections
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
  text: "Oje, Donnerstag geht bei mir doch nicht. Lieber Freitag."
  task: termin
  slots: {tag: "2027-03-12"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
    - edit: {uhrzeit: "15:00"}
    - edit: {telefon: "+436641234567"}
  text: "lieber um halb vier"
  task: termin
  slots: {uhrzeit: "15:30"}
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
  text: "Er heißt übrigens Ricky, nicht Rocky"
  task: termin
  slots: {tiername: "Ricky"}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
  text: "Machen Sie bitte 7,5 Kilo draus"
  task: futter
  slots: {menge: 7.5}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
    - edit: {adresse: "Annenstraße 20"}
    - edit: {email: "huber@example.at"}
  text: "falsche mail, nehmt bitte m.huber@example.com"
  task: futter
  slots: {email: "m.huber@example.com"}
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
    - edit: {anzahl: 1}
    - edit: {geimpft: true}
    - edit: {halter: "Maria Huber"}
  text: "Die Abholung wäre erst am 11. April"
  task: pension
  slots: {bis: "2027-04-11"}
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
    - edit: {anzahl: 1}
    - edit: {geimpft: true}
  text: "Ich hab mich vertan, es sind drei Tiere"
  task: pension
  slots: {anzahl: 3}

# At the card, and others
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
    - edit: {uhrzeit: "15:00"}
    - edit: {telefon: "+436641234567"}
  text: "Passt, danke schön!"
  task: termin
  then: confirmed
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
    - edit: {anzahl: 1}
    - edit: {geimpft: true}
    - edit: {halter: "Maria Huber"}
  text: "Ja, das stimmt alles. Bitte fix buchen."
  task: pension
  then: confirmed
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
    - edit: {adresse: "Annenstraße 20"}
    - edit: {email: "huber@example.at"}
  text: "Ja passt, nur bitte Seniorfutter statt Nierenfutter"
  task: futter
  slots: {sorte: "senior"}
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
    - edit: {adresse: "Annenstraße 20"}
    - edit: {email: "huber@example.at"}
  text: "ach lassen wirs, ich bestell doch nix"
  task: null
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
  text: "Bitte abbrechen, die Reise fällt aus"
  task: null
- before:
    - "Ich möchte einen Termin vereinbaren"
    - edit: {tierart: "hund"}
    - edit: {tiername: "Rocky"}
    - edit: {grund: "Husten"}
    - edit: {tag: "2027-03-11"}
    - edit: {uhrzeit: "15:00"}
    - edit: {telefon: "+436641234567"}
  text: "Gibt es bei Ihnen Parkplätze?"
  task: termin
- before:
    - "Ich brauche einen Platz in der Tierpension"
    - edit: {von: "2027-04-02"}
    - edit: {bis: "2027-04-09"}
    - edit: {anzahl: 1}
    - edit: {geimpft: true}
    - edit: {halter: "Maria Huber"}
  text: "Da muss ich noch kurz meinen Mann fragen."
  task: pension
- before:
    - "Ich möchte Futter bestellen"
    - edit: {sorte: "niere"}
    - edit: {menge: 5}
    - edit: {hoechstpreis: 80}
  text: "wie lang dauert denn die lieferung"
  task: futter
