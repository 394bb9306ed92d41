# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Hallo, ich hätte gerne eine Schwarzwälder für kommenden Samstag."
  task: torte
  slots: {sorte: "schwarzwaelder", abholtag: "2027-03-13"}
- text: "Grüezi, könnte ich auf den 26. März eine Rüeblitorte bestellen? Etwa 24 cm gross."
  task: torte
  slots: {sorte: "karotte", abholtag: "2027-03-26", durchmesser: 24}
- text: "Eine Erdbeertorte bitte, drauf soll „Danke Mama“ stehen"
  task: torte
  slots: {sorte: "erdbeer", aufschrift: "Danke Mama"}
- text: "kann man bei euch torten vorbestelen"
  task: torte
  slots: {}
- text: "Wir kämen morgen zu dritt um halb zehn zum Frühstück, geht das?"
  task: tisch
  slots: {tag: "2027-03-09", personen: 3, uhrzeit: "09:30"}
- text: "tisch fuer 2 heute 16 uhr draussen"
  task: tisch
  slots: {personen: 2, tag: "2027-03-08", uhrzeit: "16:00", platz: "terrasse"}
- text: "Guten Morgen! Ich würde gern bei Ihnen reservieren."
  task: tisch
  slots: {}
- text: "Bitte reservieren Sie für den 21.03.2027 sechs Plätze im Wintergarten auf den Namen Nowak. Vielen Dank!"
  task: tisch
  slots: {tag: "2027-03-21", personen: 6, platz: "wintergarten", name: "Nowak"}
- text: "Habt ihr Donnerstagnachmittag um drei was frei für 5 Leute?"
  task: tisch
  slots: {tag: "2027-03-11", uhrzeit: "15:00", personen: 5}
- text: "Für unsere Hochzeit am 12. Juni suchen wir noch ein Catering, wir rechnen mit rund 120 Gästen."
  task: catering
  slots: {anlass: "Hochzeit", datum: "2027-06-12", gaeste: 120}
- text: "macht ihr auch partyservice"
  task: catering
  slots: {}
- text: "Fingerfood-Buffet für 35 Personen inkl. Geschirr, wir haben 900 € zur Verfügung"
  task: catering
  slots: {gaeste: 35, geschirr: true, budget: 900}
- text: "Ich habe gestern meinen Schal bei Ihnen liegen lassen"
  task: null
- text: "wann fährt die letzte fähre nach meersburg"
  task: null
- text: "Suchen Sie noch Aushilfen fürs Wochenende?"
  task: null

# Answers
- before:
    - "Ich möchte eine Torte bestellen"
  text: "Die mit Schokolade, bitte"
  task: torte
  slots: {sorte: "schoko"}
- before:
    - "Ich möchte eine Torte bestellen"
  text: "moehrenkuchen"
  task: torte
  slots: {sorte: "karotte"}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
  text: "28 Zentimeter, und ich hole sie am Freitag ab"
  task: torte
  slots: {durchmesser: 28, abholtag: "2027-03-12"}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
  text: "Schreiben Sie bitte drauf: Zum 60. alles Liebe"
  task: torte
  slots: {aufschrift: "Zum 60. alles Liebe"}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
  text: "in zehn Tagen"
  task: torte
  slots: {abholtag: "2027-03-18"}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
    - edit: {abholtag: "2027-03-19"}
  text: "Mein Name ist Giulia Müller-Esposito."
  task: torte
  slots: {name: "Giulia Müller-Esposito"}
- before:
    - "Ich möchte einen Tisch reservieren"
  text: "diesen sonntag"
  task: tisch
  slots: {tag: "2027-03-14"}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
  text: "Um Viertel nach zwei"
  task: tisch
  slots: {uhrzeit: "14:15"}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
  text: "11h, wir sind zu acht"
  task: tisch
  slots: {uhrzeit: "11:00", personen: 8}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
  text: "Zwei Erwachsene und drei Kinder"
  task: tisch
  slots: {personen: 5}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
  text: "Wenn's geht, gern im Freien"
  task: tisch
  slots: {platz: "terrasse"}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
  text: "Häberle, Tel. 07531 917340"
  task: tisch
  slots: {name: "Häberle", telefon: "+497531917340"}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
    - edit: {name: "Schneider"}
  text: "Ich habe eine Schweizer Nummer: +41 79 418 26 53"
  task: tisch
  slots: {telefon: "+41794182653"}
- before:
    - "Ich möchte ein Catering anfragen"
  text: "Es geht um eine Konfirmation"
  task: catering
  slots: {anlass: "Konfirmation"}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
  text: "8.5.27"
  task: catering
  slots: {datum: "2027-05-08"}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
  text: "Wir werden ungefähr fünfundsechzig sein"
  task: catering
  slots: {gaeste: 65}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
  text: "zweitausendfünfhundert Euro"
  task: catering
  slots: {budget: 2500}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
  text: "Das wäre super"
  task: catering
  slots: {geschirr: true}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
    - edit: {geschirr: false}
  text: "Zur Allmannshöhe 14, 78464 Konstanz"
  task: catering
  slots: {adresse: "Zur Allmannshöhe 14, 78464 Konstanz"}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
    - edit: {geschirr: false}
    - edit: {adresse: "Hafenstraße 2"}
  text: "Meine Mailadresse lautet feier-team@example.org, danke!"
  task: catering
  slots: {email: "feier-team@example.org"}

# Corrections
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
  text: "Ach, doch keine Schoko, lieber Erdbeere"
  task: torte
  slots: {sorte: "erdbeer"}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
    - edit: {abholtag: "2027-03-19"}
    - edit: {name: "Lisa Becker"}
  text: "Können Sie die Aufschrift in „Für Omi Gerda“ ändern?"
  task: torte
  slots: {aufschrift: "Für Omi Gerda"}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
    - edit: {abholtag: "2027-03-19"}
    - edit: {name: "Lisa Becker"}
  text: "ich brauch sie schon einen tag früher"
  task: torte
  slots: {abholtag: "2027-03-18"}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
  text: "wir sind jetzt doch zu sechst"
  task: tisch
  slots: {personen: 6}
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
    - edit: {name: "Schneider"}
    - edit: {telefon: "+491605550188"}
  text: "Nicht um 14 Uhr, sondern um 15.30 Uhr"
  task: tisch
  slots: {uhrzeit: "15:30"}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
  text: "Korrektur: Das Budget liegt bei 1.800 Euro"
  task: catering
  slots: {budget: 1800}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
    - edit: {geschirr: false}
    - edit: {adresse: "Hafenstraße 2"}
    - edit: {email: "info@example.de"}
  text: "Der Termin hat sich vom 15. auf den 22. Mai verschoben"
  task: catering
  slots: {datum: "2027-05-22"}

# At the card, and others
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
    - edit: {abholtag: "2027-03-19"}
    - edit: {name: "Lisa Becker"}
  text: "Wunderbar, genau so hätte ich sie gern."
  task: torte
  then: confirmed
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
    - edit: {name: "Schneider"}
    - edit: {telefon: "+491605550188"}
  text: "alles richtig danke"
  task: tisch
  then: confirmed
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
    - edit: {geschirr: false}
    - edit: {adresse: "Hafenstraße 2"}
    - edit: {email: "info@example.de"}
  text: "Sieht gut aus, können Sie abschicken"
  task: catering
  then: confirmed
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
    - edit: {name: "Schneider"}
    - edit: {telefon: "+491605550188"}
  text: "Ja gern, allerdings auf der Terrasse"
  task: tisch
  slots: {platz: "terrasse"}
- before:
    - "Ich möchte ein Catering anfragen"
    - edit: {anlass: "Jubiläum"}
    - edit: {datum: "2027-05-15"}
    - edit: {gaeste: 50}
    - edit: {budget: 1500}
    - edit: {geschirr: false}
    - edit: {adresse: "Hafenstraße 2"}
    - edit: {email: "info@example.de"}
  text: "ok aber mit geschirr"
  task: catering
  slots: {geschirr: true}
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
  text: "Vergessen Sie's, ich backe doch selber."
  task: null
- before:
    - "Ich möchte einen Tisch reservieren"
    - edit: {tag: "2027-03-14"}
    - edit: {uhrzeit: "14:00"}
    - edit: {personen: 4}
    - edit: {platz: "innen"}
    - edit: {name: "Schneider"}
    - edit: {telefon: "+491605550188"}
  text: "Dürfen wir unseren Hund mitbringen?"
  task: tisch
- before:
    - "Ich möchte eine Torte bestellen"
    - edit: {sorte: "schoko"}
    - edit: {durchmesser: 26}
    - edit: {aufschrift: "Für Oma"}
    - edit: {abholtag: "2027-03-19"}
    - edit: {name: "Lisa Becker"}
  text: "Ist in der Schokotorte eigentlich Alkohol drin?"
  task: torte
