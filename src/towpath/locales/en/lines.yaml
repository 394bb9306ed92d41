# The words around line items, as patterns over lower-case text. Of two that overlap, the earlier
# kind is taken. `language/local/lines/marks.py` says what each kind means.
marks:
  harmless:
    - by the way|at the moment|for now|if you can|if possible|a bit|a lot|in total|altogether|total|(?:to|from|on|in) (?:the|my|our|that|this) (?:order|list|basket|cart|booking|hire)
    - (?:about|around|roughly)(?= (?:\d|two|three|four|five|six|seven|eight|nine|ten|twe|fif|a dozen|half))
    - (?:is|are|be) (?:way |far |a bit )?too many
    - lovely|famous|delicious|tasty|usual|standard|normal|plz|pleas\w*|thx|cheers|ta|mate|asap|pcs?|pieces?|units?|qty|quantity|amount|count|number|sizes?d?|x
  unasked: ["(?:don'?t|do not|no need to|never) (?:remove|delete|drop|cancel|take(?: off| out)?|add(?: any)?(?: more)?|change|swap|touch)|next time|another time|some other time|maybe later"]
  clears: ["(?:clear|empty|wipe|remove|delete|scrap|take off) (?:everything|it all|them all|all that|all of (?:it|them|that)|(?:the|my) (?:whole )?(?:list|basket|cart))(?! but| except| apart)|(?:forget|scratch|ignore) (?:all (?:of )?that|everything)"]
  nothing_else: ["nothing else|(?:drop|remove|cancel|forget|scrap|delete|lose|ditch|get rid of|take off) (?:the rest|the others?|everything else)|none of the rest"]
  only: ["(?:(?:remove|drop|delete|cancel|scrap|take off) )?(?:everything|all|nothing) (?:but|except|apart from)(?: for)?|only|just"]
  mistaken: ["wrong|by (?:mistake|accident)|accidentally|in error"]
  correction: ["no,? wait|wait,? no|no,? sorry|no(?=[,.!]| i | make | actually)|actually|(?:i )?meant|i mean|i said|sorry|oops|hang on|on second thoughts?|or rather|scratch that(?! one)"]
  instead_of: ["instead of|rather than|in place of|not"]
  instead: ["instead|rather"]
  vague: ["the same (?:amount |number )?of|(?:\\d+|two|three|four|five|six) \\w+s of (?:\\d+|two|three|four|five|six|ten|twelve)|for each|for every|a few|a bunch of|several|loads of|lots of|a lot of|\\d+ ?(?:or|-) ?\\d+|(?:one|two|three|four|five|six) or (?:two|three|four|five|six|seven)"]
  twice: ["double(?= the| my| up| it| that| everything)|twice (?:as many|that)"]
  removes:
    - "(?:don'?t|do not|won'?t|no longer|didn'?t) (?:really |actually |even |think (?:i|we)(?:'ll| will)? )?(?:want|need|order|ask for|like|bother with|fancy)|no need for|(?:changed my mind|never ?mind)(?: about| on)?(?= the)|(?:do|go) without|no more|no(?! problem| worries| rush| thanks)|without"
    - "remove|delete|drop(?! off| it off| them off)|cancel|scrap|scratch|skip|forget(?: about)?|lose|ditch|bin|nix|hold(?= the)|get rid of|(?:take|leave|knock|cross|cut|strike) (?:off|out|away)|minus"
  removed: ["(?:off|out of) (?:the|my|our) (?:order|list|basket|cart)|(?:off|out)(?=\\W*$|\\W* (?:and|please|but|then|thanks|from|of)\\b|[,.;])|can (?:go|come off)|(?:is|are) not needed|(?:isn'?t|aren'?t) needed"]
  less: ["(?:(?<=\\d )|(?<=one |two |six |ten )|(?<=four |five )|(?<=three ))(?:off|from)(?= the (?!order|list))|(?:reduce|decrease|lower|cut)(?= [^,.]{1,40} by )|less|fewer|too many|(?<=[a-z] )down by"]
  more: ["more|another|extra|additional|a second|a further|up by|(?:increase|raise|bump)(?= [^,.]{1,40} by )"]
  adds: ["add(?:ing)?|also|as well|too|throw in|chuck in|stick|pop|include|forgot|on top"]
  keeps: ["keep|leave(?! out| off)|(?:is|are) (?:fine|ok|okay|good|right)|stays?"]
  changes: ["chang(?:e|ing)|make|swap|switch|replace|exchange|substitute|trade|update|set|upgrade|downgrade|bump|increase|raise|up(?= the)|reduce|decrease|lower|cut|should (?:be|have been)|needs? to be|be"]
  becomes: ["(?:up|down) to|->|to(?= (?:\\d{1,3}|two|three|four|five|six|ten)\\W*(?:$|[,;]| and| please))"]
  all: ["of each|each|them all|all of them|all|both|everything"]
  one_of: ["one(?= of (?:the|them|those|these|my))"]
  first: ["first(?= one| item| line| thing)"]
  last: ["last(?= one| item| line| thing)"]
  owns: ["already(?: have| got| own)?|(?:have|has|'ve) got|(?:its|our|my|their) own|(?:i|we) got|bought|ordered|found|had|tried|used to|last time"]
  pronoun: ["(?:it|that|this|them|those|these|yours)(?!'s)"]
  definite: ["the|my|our"]
  joins: ["and|plus|&|\\+|then|along with"]
  pivot: ["(?:up |down )?to|for|with|into|by"]
  aside: ["at|in|on|from|as|about|since|because|after|before|near|under|is|was|were|it's|that's"]
  wants: ["want|wanna|need|like|have|get|take|order|buy|send|give|gimme|grab|do"]
# Leads up to a count that could also be a time.
by_how_many: "(?:increase|raise|bump|reduce|decrease|lower|cut|up|down) (?:[^,.]{1,40} )?by"
# Between two things, of which one is wanted.
either: "or(?: an?| the| some)?"
# What follows it takes the place of something.
meant: "meant|i mean"
# A thing that is one, though it comes as a pair.
pair: "a pair(?: of)?"
plural: "\\w{2,}[^su]s$"
# Follows a count, and is part of it.
counter: '(?:full |whole )?(?:box(?:es)?|(?:pack|packet|bag|bottle|tin|can|jar|tub|tube|roll|carton|case|crate|sack|portion|serving|lot|bunche|loave)s|(?:pack|packet|bag|bottle|tin|jar|tub|tube|roll|carton|case|crate|sack|portion|serving|bunch|loaf))(?! of\b)\b'
# Stands between a count and its thing: "two boxes of".
container: '\w+(?= of\b)'
# A word that may follow a thing, and is no part of its name.
no_noun: '\w+(?:ed|ly|ing)|today|tomorrow|tonight|next|over|out|off|each|here|enough|cost|sent'
# Follows the first character of a detail, in place of the rest.
shortens: "(?!)"
stands_for_a_name: "ones?|items?|lines?|things?"
# Only asks, though it has the form of a request.
asks: "do you (?:have|sell|stock|do|carry)|have you got|(?:is|are) there|how much|how many|price of|cost of"
# At a question about one line.
gives_up: "(?:no,? )?(?:just )?(?:leave|skip|drop|forget|remove|scrap|cancel|ignore)(?: about)?(?: (?:it|that|them|those))?(?: one)?(?: out| off)?|never ?mind|nvm|(?:don'?t|do not) (?:worry|bother)(?: about (?:it|that))?|none(?: of (?:those|these|them))?|neither"
# In the name of a number slot: it counts its line, or it does not.
a_count: "quantity|qty|count|amount|how.many|number"
no_count: "\\b(?:age|size|year|price|cost|days?|nights?|hours?|width|height|floor|seat|room)\\b"
