# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  eel-fair.md:
    source: d1eee3b7438b
    texts:
      - When does the Eel Fair take place?
      - What does the Eel Fair celebrate?
      - How did the Eel Fair start?
      - How old is the eel festival?
      - How long did the Eel Fair use to go on for?
      - Who kept order at the Eel Fair in the old days?
  eel-fair.md#The central ceremony is the crowning of…:
    source: 8f68ed00b363
    texts:
      - What happens at the Eel Fair?
      - How is the Eel King picked?
      - What does the Eel King have on his head?
      - What is Old Slither?
      - How many people hold up the giant eel in the parade?
      - What's in grig cake?
  eel-fair.md#The magistrates suppressed the fair in…:
    source: fe3392694fda
    texts:
      - Why was the Eel Fair banned?
      - Who brought the Eel Fair back, and when?
      - How were the Eel Fair's old tunes recovered?
      - Can you still buy eels at the fair?
      - Where does the money from the Eel Fair go?
      - When was the mayor chucked in the water?
  emeric-voss.md:
    source: b5c78d1ea0ef
    texts:
      - Who was Emeric Voss?
      - When did Voss live and die?
      - Where was Voss from?
      - What did Voss do before he was an artist?
      - How did Voss end up in Orrenmouth?
      - Where in town did Voss work?
  emeric-voss.md#Voss worked mainly on offcuts of…:
    source: 6dcb251d8d1e
    texts:
      - What did Voss paint on?
      - What is Voss's most famous work?
      - Why did so many painters come to Orrenmouth?
      - Who was Voss's wife?
      - Did Voss teach art?
      - Why was Voss suspected of espionage?
  emeric-voss.md#He gave up painting in 1922 because of…:
    source: 9c37c42c697b
    texts:
      - Why did Voss stop painting?
      - What did Voss do in retirement?
      - How did the town get its Voss pictures?
      - Is the council allowed to sell the Voss collection?
      - Which Voss painting was taken by thieves?
      - Where did The Green Buoy turn up?
  great-flood.md:
    source: 6714ffdee2d3
    texts:
      - What date was the Great Flood?
      - What caused the 1836 flood?
      - Where did the sea break through in 1836?
      - Why did the flood defences fail?
      - How high did the floodwater get?
      - Who warned the town about the flood?
  great-flood.md#Sixty-three people lost their lives…:
    source: 78621a538101
    texts:
      - How many died in the Great Flood?
      - Which part of town had the most flood deaths?
      - How many homes were lost in 1836?
      - Where did people take refuge from the flood?
      - What did the flood do to the crops?
      - Why did local people move to Canada?
  great-flood.md#A public subscription raised £11,300…:
    source: d56d099af317
    texts:
      - How much was donated after the flood?
      - Who planned the new sea wall?
      - When were the sea defences rebuilt?
      - What stone is the sea wall made of?
      - Has the sea broken through again since 1836?
      - How does the town remember those who died in the flood?
  hathersea-canal.md:
    source: e80e328f7f6a
    texts:
      - How long was the Hathersea Canal?
      - Where did the canal start and end?
      - Whose idea was the canal?
      - Why was the canal built?
      - Who mapped out the canal's course?
      - When did work on the canal start, and who dug it?
  hathersea-canal.md#The line required seventeen locks and a…:
    source: 2122156a4977
    texts:
      - How many locks were on the canal?
      - How long is the Crow Hill tunnel?
      - Why was the canal late and over budget?
      - When was the canal finished?
      - How did barges get through the tunnel?
      - What did the canal's leggers earn?
  hathersea-canal.md#Traffic was greatest in 1847, when…:
    source: 5828651c8640
    texts:
      - When was the canal busiest?
      - How much cargo did the canal handle at its peak?
      - Why did the canal lose its trade?
      - When and why did the canal shut?
      - What's on the site of the old canal basin?
      - What lives in the canal tunnel today?
  marsh-tramway.md:
    source: 479da42ee58a
    texts:
      - Where did the Marsh Tramway go?
      - When did the tramway start running?
      - Who paid for the tramway?
      - Why was the line to Sandle Point built?
      - How wide were the tramway's rails?
      - How did they build a railway over boggy ground?
  marsh-tramway.md#The company owned three locomotives…:
    source: 1ff26ff61fab
    texts:
      - What were the tramway's engines called?
      - How many engines did the tramway have?
      - How long was the ride to Sandle Point?
      - What was the Mud Lark?
      - Was there ever a crash on the tramway?
      - Did anyone get hurt on the Marsh Tramway?
  marsh-tramway.md#The army requisitioned the line in 1940…:
    source: 4004672238af
    texts:
      - What was the tramway used for in the war?
      - When did the tramway stop running?
      - Why did the Marsh Tramway shut down?
      - Do any of the tramway's locos survive?
      - Where did Dunlin go after the line shut?
      - Can you bike along the old tram route?
  orrenmouth.md:
    source: 666cedc3442a
    texts:
      - Where is Orrenmouth?
      - How old is the town?
      - What did Orrenmouth use to be called?
      - How did the town's first people make a living?
      - How big was Orrenmouth in Norman times?
      - Why did people leave Old Staithe?
  orrenmouth.md#A borough charter was granted in 1287…:
    source: 13f5787001fa
    texts:
      - When did Orrenmouth become a borough?
      - Who gave the town its charter, and why?
      - What day was market day?
      - Who ran the town in the Middle Ages?
      - What's pictured on the town seal?
      - When was the borough abolished?
  orrenmouth.md#The town grew slowly until the opening…:
    source: a615797b8beb
    texts:
      - What made Orrenmouth boom?
      - What's the most people who ever lived in the town?
      - What jobs did men do in Victorian Orrenmouth?
      - Why did the port die out?
      - When did trade at the harbour end?
      - What was the final shipment into the port?
  ropeworks-strike.md:
    source: 0f670cbf5169
    texts:
      - When did the rope factory strike start?
      - Why did the rope workers go on strike?
      - How many took part in the 1888 strike?
      - Who was Keziah Marl?
      - Which firm did the women strike against?
      - Which of the town's strikes went on longest?
  ropeworks-strike.md#The proprietor, Cornelius Daunt…:
    source: bccbdb6e5c43
    texts:
      - Who owned the rope factory?
      - Were strikebreakers used in 1888?
      - How did the striking women get food?
      - Who supported the ropeworks strikers?
      - How did the Blue Aprons get their name?
      - Did any strikers go to prison?
  ropeworks-strike.md#The dispute ended after nineteen weeks…:
    source: a081378710ae
    texts:
      - How long did the ropeworks strike last?
      - Who settled the 1888 strike?
      - What did the strikers win?
      - What happened to Keziah Marl after the strike?
      - Who was the town's first female councillor?
      - When did the rope factory shut?
  saltmere-priory.md:
    source: 876d61f90575
    texts:
      - Who set up Saltmere Priory, and when?
      - Why was the priory built?
      - What order of monks lived at Saltmere?
      - Where was the priory, and how did people get to it?
      - How did the priory make money?
      - Why did pilgrims go to Saltmere?
  saltmere-priory.md#The community never exceeded eighteen…:
    source: 31d8e36d17e4
    texts:
      - How many monks lived at the priory?
      - How did the Black Death affect Saltmere?
      - Who was Odo of Wick?
      - Who wrote the Saltmere Chronicle?
      - What is the oldest written history of the town?
      - What did the monks get in trouble for?
  saltmere-priory.md#The last prior, John Haverill…:
    source: cd5a09b78658
    texts:
      - When was Saltmere Priory dissolved?
      - Who was the priory's final head?
      - Who got the priory land, and for how much?
      - Why was the priory church demolished?
      - Is anything left of the priory?
      - What did archaeologists find at Saltmere?
  skerrow-lighthouse.md:
    source: 79abfd579329
    texts:
      - Where is Skerrow lighthouse?
      - When was the original Skerrow light put up?
      - Who funded the first lighthouse?
      - What was the earliest lighthouse made of, and how was it lit?
      - What happened to the first lighthouse?
      - Why was there no light on Skerrow for so long?
  skerrow-lighthouse.md#The present tower was built between…:
    source: 9497e113c429
    texts:
      - Who built today's lighthouse, and when?
      - How tall is Skerrow lighthouse?
      - Where did the lighthouse's stone come from?
      - How many stairs to the top of the lighthouse?
      - How often does the Skerrow light blink?
      - Why does the lighthouse have a stripe?
  skerrow-lighthouse.md#The station was manned by three…:
    source: 80ac9e60953c
    texts:
      - How many men looked after the lighthouse?
      - Who worked at Skerrow the longest?
      - Were the lighthouse keepers ever stranded?
      - What did the keepers live on when supplies ran out?
      - When did the lighthouse stop being staffed?
      - Where can I see the lighthouse's bell?
  tabitha-quenby.md:
    source: af44326ffdc6
    texts:
      - Who was Tabitha Quenby?
      - When and where was Quenby born?
      - What did Quenby's father do?
      - Did Quenby have an education?
      - Why did Quenby start studying the tides?
      - How did Quenby's brother die?
  tabitha-quenby.md#For thirty-four years she recorded the…:
    source: 56010307f987
    texts:
      - How did Quenby measure the tides?
      - How long did Quenby keep her tide records?
      - What book did Quenby publish?
      - Who was Thomas Quill?
      - Why did Quenby write under a man's name?
      - What is widow's lace?
  tabitha-quenby.md#The County Philosophical Society twice…:
    source: 0699c9685dd1
    texts:
      - Did scientists of her day accept Quenby?
      - Who supported Quenby in her old age?
      - What was Quenby's cause of death?
      - Where is Tabitha Quenby's grave?
      - Who found Quenby's notebooks?
      - Where are Quenby's writings kept now?
  wendlow-hoard.md:
    source: 18d9444e73f4
    texts:
      - What is the Wendlow hoard?
      - When was the Roman treasure dug up?
      - Where was the Roman silver discovered?
      - Who found the Wendlow hoard?
      - Did the finder realise the coins were treasure?
      - How did the authorities hear about the hoard?
  wendlow-hoard.md#The hoard comprises 2,318 coins, nine…:
    source: d7f51708950e
    texts:
      - What's in the Wendlow hoard?
      - How many Roman coins were found?
      - What was the treasure stored in?
      - When was the hoard hidden?
      - Why did someone hide the Roman silver?
      - Who did the Wendlow treasure belong to?
  wendlow-hoard.md#An inquest declared the find treasure…:
    source: 09a02e832d87
    texts:
      - Did the hoard's finder get paid?
      - What did Arthur Skeat spend his money on?
      - Was the hoard legally ruled to be treasure?
      - Who studied the Wendlow coins?
      - Are any of the Roman coins fake?
      - How did the town get the hoard back?
  wreck-of-the-corisande.md:
    source: 5940ffccc8b3
    texts:
      - What kind of ship was the Corisande?
      - When and where did the Corisande sink?
      - Where was the Corisande sailing from?
      - Who was in command of the Corisande?
      - What cargo did the Corisande have?
      - Why did the Corisande run aground?
  wreck-of-the-corisande.md#Because the wind made a launch from the…:
    source: 76e40aecd18b
    texts:
      - Which lifeboat went out to the Corisande?
      - Why was the lifeboat hauled across country?
      - How many survived the Corisande?
      - Who led the Corisande rescue?
      - Was Jabez Rook hurt in the rescue?
      - What reward did Jabez Rook get?
  wreck-of-the-corisande.md#An inquiry cleared the captain of…:
    source: a35012a2a7c8
    texts:
      - Was the Corisande's captain blamed?
      - What safety rules changed after the shipwreck?
      - What did the Corisande's figurehead look like?
      - What became of the carving from the Corisande's bow?
      - Who found the wreck of the Corisande?
      - How deep is the Corisande wreck?
tasks: {}
