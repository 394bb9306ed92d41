# What searching the notes listens for. As in words.yaml, each list is one regular expression.
lists:
  # A change that is meant to last.
  supersedes: ["replac\\w+|supersed\\w+|now|new|no longer|instead of|with effect|effective|onwards?|chang\\w+|ris(?:es?|en|ing)|go(?:es|ing)? up"]
  # Says nothing of a question's subject. The phrases that only frame a question come first.
  stop:
    - "(?:tell|show) (?:me|us)(?: more| a bit| a little)?|(?:like|want|need|love|curious) to (?:know|hear|learn|understand|see|find out)(?: more)?|should i know|i'?m curious|i wonder|(?:can|could) you explain|you mentioned|thanks?(?: you)?|got it|please"
    - "(?:what|which) (?:kinds?|sorts?|types?) of|(?:what|which) year|(?:the|his|her|its|their) names? of|i(?: was|'m| am)? wondering|as well"
    - "[a-z]{1,6}n't|(?<=')(?:s|re|ve|ll|d|m)|an?|the|this|that|these|those|there|here|it|its|i|me|my|we|us|our|you|your|they|them|their|he|him|his|she|her"
    - am|is|are|was|were|be|been|being|do|does|did|have|has|had|will|would|could|can|should|shall|might|get|got
    - to|of|in|on|at|for|from|with|by|as|about|into|and|or|but|so|if|than|then|also|any|some|just|ok|okay|hi|hello|u|r|ur|pls|still|while|all|anything|something|somewhere|need|want|like
    - "what|whats|which|who|whom|whose|when|where|why|how(?: much| many| long| often| soon)?"
  # A question with one of these is about what was just said.
  refers: ["it|its|that|this|those|these|they|them|their|he|she|his|her|(?<!is )(?<!are )there|^\\W*(?:and|so|but)|what about|how about|one|^\\W*for"]
  pronouns: ["it|that one|this one|that|this|those|these|they|them|he|she|one"]
  # The visitor speaks of themselves.
  own: ["i|me|my|we|us|our"]
  goes_on: ["more|go on|continue|carry on|keep going|what else|anything else|and then|details?|elaborate|next"]
  # A heading with one of these turns round what stands under it.
  negates: ["no|not|never|[a-z]+n't|cannot|without|except\\w*|exclu\\w+|prohibited|banned|forbidden|unavailable|ineligible|unsupported|discontinued|myths?|outdated|former|old"]
  # A sentence that starts with one of these takes back some of the one before.
  restricts: ["however|but|except|unless|only|note|please note|this (?:does not|doesn't|is not|is no|no longer|excludes|only)|that said"]
  leans_back: ["it|its|this|that|these|those|they|their|he|she|his|her|however|but|also|so|then|otherwise|for example|instead"]

# Keeps a conversation going, and asks nothing of the notes. These are matched by meaning.
chatter:
  - Are you there?
  - Are you still here?
  - Is anyone around?
  - Can you hear me?
  - How are you?
  - How's it going?
  - How is your day?
  - What's up?
  - Are you OK?
  - Are you all right?
  - Are you busy?
  - Are you sure?
  - Is that true?
  - Hang on a moment
  - Where was I?
  - What now?
  - Are we finished?
  - Did you have a good weekend?
  - How was your weekend?
  - Any plans for tonight?
  - How has your week been?
  - Did you sleep well?
  - Have you had lunch?
  - Do you like your job?
