# now: Monday 2027-03-08 10:00 UTC (--now 2027-03-08T10:00)
- text: "what are your rates"
  task: "get_quote"
  slots: {}
- text: "Just wondering roughly what it'd set me back to have the windows done"
  task: "get_quote"
  slots: {}
- text: "quote for a 2 bed apartment, 6 windows"
  task: "get_quote"
  slots: {"property": "flat", "windows": 6}
- text: "We are seeking a price for quarterly cleaning of our office, which has 40 windows."
  task: "get_quote"
  slots: {"frequency": "quarterly", "property": "office", "windows": 40}
- text: "how much for a bungalow with a conservatory"
  task: "get_quote"
  slots: {"property": "house", "conservatory": true}
- text: "Hi can I get booked in for my windows"
  task: "book_clean"
  slots: {}
- text: "The seagulls have made a right mess of the glass, could you send someone round"
  task: "book_clean"
  slots: {}
- text: "window clean friday 10am please"
  task: "book_clean"
  slots: {"day": "2027-03-12", "time": "10:00"}
- text: "Could you do the windows at 41 Kingsley Avenue tomorrow, inside and out?"
  task: "book_clean"
  slots: {"address": "41 Kingsley Avenue", "day": "2027-03-09", "inside": true}
- text: "need a window cleaner"
  task: "book_clean"
  slots: {}
- text: "gutters need emptying"
  task: "clear_gutters"
  slots: {}
- text: "I'd like to arrange for the guttering to be cleaned on 22 March. It's a three storey building."
  task: "clear_gutters"
  slots: {"day": "2027-03-22", "storeys": 3}
- text: "got about 15m of gutter that wants a clear out"
  task: "clear_gutters"
  slots: {"length": 15}
- text: "One of my windows is cracked, can you replace the glass?"
  task: null
- text: "Do you shampoo carpets as well"
  task: null
- text: "my laptop wont update to windows 11"
  task: null
- text: "I need a copy of last month's invoice"
  task: null
- text: "who won the rugby"
  task: null
- text: "Can someone ring me? I'm no good with these chat things"
  task: null
  then: "handoff"
- text: "I want to speak with the owner"
  task: null
  then: "handoff"
- before:
    - "I'd like a quote"
  text: "flat"
  task: "get_quote"
  slots: {"property": "flat"}
- before:
    - "I'd like a quote"
  text: "it's a semi with 11 windows"
  task: "get_quote"
  slots: {"property": "house", "windows": 11}
- before:
    - "I'd like a quote"
  text: "We run a little gift shop on the high street"
  task: "get_quote"
  slots: {"property": "shop"}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
  text: "fourteen"
  task: "get_quote"
  slots: {"windows": 14}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
  text: "5 at the front and 4 at the back"
  task: "get_quote"
  slots: {"windows": 9}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
  text: "Do patio doors count?"
  task: "get_quote"
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
  text: "hold on I'll go and count"
  task: "get_quote"
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
  text: "nope"
  task: "get_quote"
  slots: {"conservatory": false}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
  text: "There is, only a small one mind"
  task: "get_quote"
  slots: {"conservatory": true}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
  text: "I forgot the bathroom, it's 11 windows"
  task: "get_quote"
  slots: {"windows": 11}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
  text: "g.patel@example.co.uk and I'd want it done every month"
  task: "get_quote"
  slots: {"email": "g.patel@example.co.uk", "frequency": "monthly"}
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
  text: "why do you need my email?"
  task: "get_quote"
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
    - edit: {"email": "pat.lowe@example.com"}
  text: "ok send it over"
  task: "get_quote"
  then: "confirmed"
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
    - edit: {"email": "pat.lowe@example.com"}
  text: "would monthly work out cheaper?"
  task: "get_quote"
- before:
    - "I'd like a quote"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
  text: "Don't bother, I'll do them myself"
  task: null
- before:
    - "I want to book a window clean"
  text: "3 Rosemary Cottages, Church Lane"
  task: "book_clean"
  slots: {"address": "3 Rosemary Cottages, Church Lane"}
- before:
    - "I want to book a window clean"
  text: "We're at 112 Albert Road"
  task: "book_clean"
  slots: {"address": "112 Albert Road"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
  text: "weds"
  task: "book_clean"
  slots: {"day": "2027-03-10"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
  text: "I can't do tomorrow but Friday's fine"
  task: "book_clean"
  slots: {"day": "2027-03-12"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
  text: "the 18th at 1pm"
  task: "book_clean"
  slots: {"day": "2027-03-18", "time": "13:00"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
  text: "Do you still come if it's raining?"
  task: "book_clean"
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
  text: "half nine"
  task: "book_clean"
  slots: {"time": "09:30"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
  text: "3 o'clock would suit me best, dear"
  task: "book_clean"
  slots: {"time": "15:00"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
  text: "dunno what shift I'm on yet"
  task: "book_clean"
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
  text: "outside only"
  task: "book_clean"
  slots: {"inside": false}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
  text: "Oh yes, they're covered in the kids' fingerprints"
  task: "book_clean"
  slots: {"inside": true}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
  text: "my name is Gareth Lloyd"
  task: "book_clean"
  slots: {"name": "Gareth Lloyd"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
  text: "Sunita Rao 07700 900158"
  task: "book_clean"
  slots: {"name": "Sunita Rao", "phone": "07700 900158"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
  text: "My neighbour recommended you by the way"
  task: "book_clean"
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "Denise Okafor"}
  text: "is there an actual person I could talk to instead"
  task: "book_clean"
  then: "handoff"
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "Denise Okafor"}
    - edit: {"phone": "+442079460987"}
  text: "Lovely, see you then"
  task: "book_clean"
  then: "confirmed"
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "Denise Okafor"}
    - edit: {"phone": "+442079460987"}
  text: "9 is a bit early, could we say 11"
  task: "book_clean"
  slots: {"time": "11:00"}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "Denise Okafor"}
    - edit: {"phone": "+442079460987"}
  text: "actually do the insides too"
  task: "book_clean"
  slots: {"inside": true}
- before:
    - "I want to book a window clean"
    - edit: {"address": "17 Harbour View"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "Denise Okafor"}
    - edit: {"phone": "+442079460987"}
  text: "wait don't book it yet"
  task: "book_clean"
- before:
    - "I need my gutters cleared"
  text: "30ish"
  task: "clear_gutters"
  slots: {"length": 30}
- before:
    - "I need my gutters cleared"
  text: "about 18 metres, two floors"
  task: "clear_gutters"
  slots: {"length": 18, "storeys": 2}
- before:
    - "I need my gutters cleared"
  text: "I haven't the faintest idea"
  task: "clear_gutters"
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
  text: "3"
  task: "clear_gutters"
  slots: {"storeys": 3}
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
  text: "sorry that should be 35 metres"
  task: "clear_gutters"
  slots: {"length": 35}
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
  text: "there's grass growing out of them and it drips on the porch"
  task: "clear_gutters"
  slots: {"problem": "there's grass growing out of them and it drips on the porch"}
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "Water spills over at the back"}
  text: "a week today"
  task: "clear_gutters"
  slots: {"day": "2027-03-15"}
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "Water spills over at the back"}
  text: "Scrap that, landlord says he's sorting it"
  task: null
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "Water spills over at the back"}
    - edit: {"day": "2027-03-17"}
  text: "landline is 0161 496 0245"
  task: "clear_gutters"
  slots: {"phone": "0161 496 0245"}
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "Water spills over at the back"}
    - edit: {"day": "2027-03-17"}
    - edit: {"phone": "+442079460987"}
  text: "yes thats fine"
  task: "clear_gutters"
  then: "confirmed"
- before:
    - "I need my gutters cleared"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "Water spills over at the back"}
    - edit: {"day": "2027-03-17"}
    - edit: {"phone": "+442079460987"}
  text: "Before I agree I'd like a word with one of your team"
  task: "clear_gutters"
  then: "handoff"
