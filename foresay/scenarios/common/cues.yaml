# Words that only mean something after what the agent has just said. A scenario's own cues add to these.
# A cue counts when a line contains it, and more weakly when the whole line means much the same.
aspects:
  why:
    [why, how come, what for, reason, how so, why is that, why though, why does that happen, what makes it so,
     what causes that, how does that work, because of what, explain why, why does it matter,
     what is the point of that, how is that possible, and why is it that way]
  more:
    [more, go on, keep going, continue, what else, anything else, and then, then what, details, detail,
     elaborate, is that all, is that it, explain further, another, one more, tell me more about it, go deeper,
     deeper, keep talking, say more, i want to know more, give me the long version, expand on that,
     any other facts, what is the rest]
  example:
    [example, examples, for instance, like what, such as, name one, name some, which ones, give me an example,
     show me one, a real life case, like which, what would be one, list a few]

acts:
  "yes":
    ["yes", yeah, ya, yah, ye, yea, sure, correct, right, exactly, that one, that is it, uh huh, mhm, ok, okay,
     please, i guess, of course, duh, bingo, "true", definitely, i do, i did, that is what i meant,
     you got it, pretty much, obviously, that is the one, sounds good]
  "no":
    ["no", nope, naw, neither, none, not that, not those, not really, wrong, something else, nuh uh,
     not at all, not even close, not it, not right, none of those, i meant something different, try again,
     guess again, no thanks]
  first: [first, 1st, "1", number one, former, top one, option a, option one, the left one]
  second: [second, 2nd, "2", number two, two, middle, option b]
  third: [third, 3rd, "3", number three, three, option c]
  last: [last, latter, bottom one, other one]
  missed:
    [not what i, did not ask, never asked, did not say, did not mean, i meant, i asked, i said, i was asking,
     not asking, wrong, not my question, not the question, did not answer, does not answer, not answering,
     answer my question, misunderstood, nothing to do with, not listening, did not listen, who asked,
     not talking about, not that, something else, did not understand me, do not understand me, off topic,
     missed the point, not even close, read my question, read what i, that is not what i asked,
     you got me wrong, that is a different thing, wrong answer, that is random, that is not related,
     why are you telling me that, you are not getting my question, i was talking about something different,
     that does not help with what i asked, you answered the wrong thing]
  puzzled:
    [do not get it, do not understand, confused, confusing, huh, what do you mean, makes no sense, simpler,
     easier, too hard to understand, over my head, big words, say that again, explain it again, you lost me,
     in plain english, say it a different way, i do not follow, what does that mean, too complicated,
     explain like i am five, still do not get it]
  unsure:
    [do not know, no idea, not sure, no clue, beats me, who knows, i forgot, can not remember,
     do not remember, you tell me, pass, how would i know, how should i know, i have nothing,
     i can not think of anything]
  pointing: [this, that, these, those, here, there, looking at, pointing, staring at, in front of me]
