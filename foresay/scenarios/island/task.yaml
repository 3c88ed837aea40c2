facts:
  place: {event: entered, latest: place}
  nurse_heard: {event: talked, where: {person: [nurse]}}
  patients_heard: {event: talked, where: {person: [patient_1, patient_2, patient_3]}, collect: person}
  symptoms: {event: noted, where: {kind: [symptom]}, collect: text}
  foods: {event: noted, where: {kind: [food]}, collect: text}
  clues: {event: noted, where: {kind: [clue]}, collect: text}
  samples: {event: picked_up, collect: item}
  tests_left: {event: [started, resumed, tested, restocked], latest: tests_left}
  last_scan: {event: tested, latest: result}
  clean_tests: {event: tested, where: {result: [clean]}}
  clean_foods: {event: tested, where: {result: [clean]}, collect: item}
  contaminated: {event: tested, where: {result: [contaminated]}, collect: item}
  # A contaminated scan or a correct diagnosis: either one ends the search for the source.
  source_found: {event: [tested, submitted], where: {result: [contaminated, correct]}}
  microbe: {event: examined, latest: saw}
  opened: {event: read, collect: reading}
  disease_books:
    event: read
    where:
      reading: [book_salmonellosis, book_influenza, book_ecoli, book_norovirus, book_botulism, book_giardiasis]
    collect: reading
  rows_filled: {event: filled, collect: field}
  wrong_tries: {event: submitted, where: {result: [wrong]}}
  solved: {event: submitted, where: {result: [correct]}}

# A step is done once its evidence is in hand, however the student got there. Later steps point back to
# whatever was skipped. A step that a lucky diagnosis can leave undone has a hint of its own for `solved`.
steps:
  - id: interview
    done_when: [symptoms >= 2]
    hints:
      - {say: "Every investigation starts with the people involved. Who could tell you what this illness is like?", when: [not solved]}
      - {say: "The nurse has been caring for everyone who got sick. The infirmary is a good place to ask questions.", when: [not solved, not nurse_heard]}
      - {say: "You've heard from the nurse. The patients can tell you firsthand how they feel.", when: [not solved, nurse_heard]}
      - {say: "Go into the infirmary, the white building with the green cross. Click the nurse, then ask each of the three patients how they feel.", when: [not solved, place is not infirmary]}
      - {say: "Click each of the three patients in this room. Ask how they feel and what they ate.", when: [not solved, place is infirmary]}
      - {say: "You've solved the case! If you're curious, the patients can tell you what the illness felt like.", when: [solved]}

  - id: find_shared_food
    done_when: [samples]
    hints:
      - {say: "Several people got sick around the same time. What might they have in common?", when: [not solved]}
      - {say: "One story isn't enough to show a pattern. Have you heard what every patient ate?", when: [not solved, patients_heard < 3]}
      - {say: "Ask all three patients in the infirmary what they ate, and compare. Then sample a food they all had, in the kitchen.", when: [not solved, patients_heard < 3]}
      - {say: "The patients mentioned {foods}. Which of those did all three have?", when: [not solved, patients_heard >= 3]}
      - {say: "Ask each patient what they ate, and note anything all three had. Then go to the kitchen, with the red roof, and click those foods to take samples.", when: [not solved]}
      - {say: "You've solved the case! To double-check it, you could sample your source in the kitchen and scan it.", when: [solved]}

  - id: test
    done_when: [source_found]
    hints:
      - {say: "Suspecting a food isn't the same as knowing. How could you check it?", when: [not clean_tests]}
      - {say: "A clean result is evidence too. You've ruled out the {clean_foods}, so what's still a suspect?", when: [clean_tests]}
      - {say: "Before your next test, hear from all three patients in the infirmary. A food they all had is your best suspect.", when: [patients_heard < 3]}
      - {say: "The patients mentioned {foods}. Look for one that all three had and that you haven't tested yet.", when: [patients_heard >= 3]}
      - {say: "You're out of tests, but you can earn more. Click the scientist in the lab and answer her quiz question.", when: [clean_tests, tests_left = 0]}
      - {say: "Sample a food that all three patients had; there may be more than one. In the lab, click the scanner and then that sample.", when: [tests_left > 0]}

  - id: examine
    done_when: [microbe]
    hints:
      - {say: "You know something is in the {contaminated}. How could you find out what kind of thing it is?", when: [not solved]}
      - {say: "Microbes are too small for your eyes alone. Another tool in the lab can help, and it costs no test.", when: [not solved]}
      - {say: "With a sample of the {contaminated} in your backpack, click the microscope in the lab and choose that sample.", when: [not solved]}
      - {say: "You've solved the case! If you're curious, the microscope can tell you more about a sample that tested contaminated.", when: [solved]}

  - id: read
    done_when: [disease_books]
    hints:
      - {say: "You have good evidence. Where could you learn which diseases fit it?", when: [not solved]}
      - {say: "The library has a book on each disease. Look for one that matches {symptoms}.", when: [not solved]}
      - {say: "Go into the library, with the yellow roof, and click a disease book. Check its symptoms, its kind of microbe and how it spreads against your evidence.", when: [not solved]}
      - {say: "You've solved the case! The library has a book on your disease if you'd like to know more.", when: [solved]}

  - id: fill_worksheet
    done_when: [rows_filled >= 3]
    hints:
      - Time to put the pieces together. Which disease fits all of your evidence, not just some of it?
      - Does a book you've read match {symptoms}, and your microscope result too? If not, try another disease book.
      - {say: "Click Worksheet in the top bar and choose a disease. Your scan points to the source, and that disease's book gives the treatment.", when: [rows_filled lacks disease]}
      - {say: "Your worksheet still needs a source. Open it and think about what the scanner told you.", when: [rows_filled has disease, rows_filled lacks source]}
      - {say: "Your worksheet still needs a treatment. Look it up in the book on the disease you chose, then pick it in the last row.", when: [rows_filled has disease, rows_filled lacks treatment]}

  - id: hand_in
    done_when: [solved]
    hints:
      - {say: "Your worksheet is full. Could you back up each choice with a piece of evidence?", when: [not wrong_tries]}
      - {say: "Check that your disease explains {symptoms}, and that your treatment comes from the same book.", when: [not wrong_tries]}
      - {say: "When you're happy with all three rows, open the worksheet and click Hand in. You can try again if it's not right.", when: [not wrong_tries]}
      - {say: "Part of your diagnosis didn't fit. Which row do you have the least evidence for?", when: [wrong_tries]}
      - {say: "You heard about {symptoms}. Some diseases look alike, so compare two books and find where they differ.", when: [wrong_tries]}
      - {say: "Go row by row. Match the source to your scan, the disease to the symptoms and microscope, and the treatment to that disease's book. Then hand it in again.", when: [wrong_tries]}

triggers:
  - id: greeting
    when: [session_s >= 2, not lines, day = 1, not solved]
    replies:
      - Hi, I'm {agent}, your helper robot! People on this island are getting sick, and we need to find out why. Type here to ask me anything about the case.
      - Welcome to the island! I'm {agent}, the station's helper robot. There's a mystery illness to solve. Ask me about the game or the science anytime.
      - Hello! I'm {agent}, a robot who helps investigators like you. Something is making people here sick. If you have a question, just type it in this box.

  - id: welcome_back
    when: [day >= 2, session_s >= 2, session_s < 120, not solved]
    replies:
      - Welcome back! Ask me what you've found so far if you'd like a reminder.
      - Good to see you again! Your progress is saved. I can give you a recap or a hint whenever you want.
      - You're back! Last time you heard about {symptoms}. Ask me for a recap to get the rest.

  - id: stuck
    when: [stuck_s >= 150, not solved]
    hint: true
    times: 3
    replies:
      - Here's a thought.
      - Mysteries can be tricky, so here's a nudge.
      - This might help.

  - id: idle
    when: [idle_s >= 90, not solved]
    times: 2
    replies:
      - Still with me? If you're not sure what to do next, ask me for a hint.
      - Take your time. I'm here if you want a hint or a recap.
      - Thinking it over? Ask me if anything is unclear.

  - id: wasting_tests
    after: tested
    when: [clean_tests >= 2, last_scan is clean, tests_left > 0, not contaminated, not solved]
    times: 2
    replies:
      - Clean again. Tests are limited, so before the next one, think about which food all three patients had.
      - You've ruled out the {clean_foods}. Comparing the patients' meals could help you choose your next test.
      - Another clean one. Let the evidence pick your next sample. What the patients ate is the best guide.

  - id: out_of_tests
    after: tested
    when: [tests_left = 0, not contaminated, not solved]
    times: 2
    replies:
      - That was your last test, but you're not stuck. Answer the scientist's quiz question and she'll give you 2 more.
      - Out of tests! Click the scientist to earn 2 more, then check what the patients ate before you use them.

  - id: wrong_diagnosis
    after: submitted
    when: [wrong_tries, not solved]
    times: 3
    replies:
      - Not quite, and that's normal in science. Read the feedback, check each row against your evidence, and try again.
      - That diagnosis didn't fit, but you can try again. Start with the row you were least sure about.
      - Not yet. You heard about {symptoms}. Check that your disease explains all of that, then look at the other two rows.

  - id: missed_symptoms_poster
    when: [unseen_s.poster_symptoms >= 40, place is infirmary, opened lacks poster_symptoms, not solved]
    replies:
      - There's a poster about symptoms on the wall here. It could help you make sense of what the patients say.
      - Before you leave the infirmary, the symptoms poster is worth a click.

  - id: missed_microbes_poster
    when: [unseen_s.poster_microbes >= 40, place is lab, opened lacks poster_microbes, not solved]
    replies:
      - The lab has a poster about microbes. It could come in handy when you use the microscope.
      - While you're here, try the microbes poster on the wall. It's a quick read.

  - id: missed_food_safety_poster
    when: [unseen_s.poster_food_safety >= 40, place is kitchen, opened lacks poster_food_safety, not solved]
    replies:
      - There's a food safety poster on the kitchen wall. It might give you some ideas.
      - Wondering how germs get into a meal? Try the food safety poster in this room.

  - id: explain_suspect
    after: picked_up
    when: [patients_heard >= 2, not contaminated, not solved]
    replies:
      - Sample collected! What makes that one a suspect?
      - I'm curious about your thinking. Why did you choose that sample?
    expects:
      answers:
        - examples:
            - they all ate it
            - all three patients had it
            - everyone who got sick ate that
            - its the one they have in common
            - cuz every patient mentioned it
            - the sick people all drank it
            - it came up 3 times
            - same food in all their stories
            - both of the people i asked had some
            - they said they ate it before they got sick
          replies:
            - Looking for what the sick people share is just how real outbreak detectives work. The scanner can check your idea.
            - Good reasoning. A food that every patient had is worth a test.
        - examples:
            - it looks gross
            - it looks bad
            - it probably smells
            - looks rotten to me
            - i hate that food
            - its nasty
            - it looks old
            - the color is weird
            - it seems spoiled
            - it just looks sus
          replies:
            - Looks can fool you. Contaminated food often looks and smells normal, so what the patients ate is a better clue.
            - Lots of people think that, but pathogens are too small to spot. Check whether all three patients had it.
        - examples:
            - no reason
            - random
            - i just clicked it
            - im grabbing everything
            - just a guess
            - idk i felt like it
            - it was the closest
            - im gonna test them all
          replies:
            - Fair enough! Samples are free, but tests are limited. Compare the patients' meals before you scan.
            - Thanks for being honest. To narrow it down, look for something all three patients had.
      otherwise:
        - Thanks for explaining. Before you scan it, check it against what the patients ate.
        - Okay! The patients' meals and the scanner can show whether that idea holds up.

  - id: predict_scan
    after: entered
    when: [place is lab, samples, tests_left > 0, not contaminated, not solved]
    replies:
      - Scientists predict before they test. Do you think your sample will be clean or contaminated, and why?
      - Before you scan, make a prediction. What will the result be, and what makes you think so?
    expects:
      answers:
        - examples:
            - contaminated because they all ate it
            - i think it has germs since every patient had it
            - positive cuz all 3 ate some
            - bad bc the sick people had it
            - clean because only one person ate it
            - probably clean nobody mentioned it
            - itll be contaminated its what they had in common
            - dirty since everyone sick drank it
            - clean cuz not all of them had it
          replies:
            - That's a prediction with evidence behind it. Let's see what the scanner says.
            - Nice, you used the patients' meals to predict. You'll learn something from either result.
        - examples:
            - clean because it looks fine
            - it looks normal so clean
            - contaminated cuz it looks gross
            - its fresh so its safe
            - clean it doesnt smell
            - theres no mold on it so its fine
            - clean because its healthy food
            - bad because it looks old
            - i dont see any germs on it
          replies:
            - You can't tell by looks or smell, because pathogens are far too small. That's why we need the scanner.
            - Even fresh-looking food can carry germs, and ugly food can be safe. Who ate it is a better clue.
        - examples:
            - contaminated
            - clean
            - i think clean
            - prob contaminated
            - it will be positive
            - negative
            - its gonna have germs
            - i bet its fine
          replies:
            - Prediction noted! Think about who ate it, then see if the scanner agrees.
            - Let's find out. A prediction is strongest when a clue backs it up, like what the patients ate.
      otherwise:
        - Let's see what the scanner says. Either result tells us something.
        - Okay! Run the test when you're ready, and compare it with what you expected.

  - id: explain_result
    after: tested
    when: [last_scan is contaminated, not microbe, not solved]
    replies:
      - Contaminated! In your own words, what does that result tell us?
      - The scanner found something in the {contaminated}. What do you think that means for the case?
    expects:
      answers:
        - examples:
            - it has germs in it
            - theres a pathogen in the food
            - that food made them sick
            - its probably the source
            - they got sick from eating it
            - something harmful is in there
            - we found where it came from
            - it has microbes that cause disease
            - its not safe to eat
            - thats what is spreading it
          replies:
            - Yes, the sample carries a pathogen, and that's strong evidence about the source. The microscope can tell you what kind.
            - Right, something in it can make people sick. Next, find out what kind of microbe it is.
        - examples:
            - its rotten
            - the food is expired
            - it went bad
            - its old
            - it has dirt on it
            - somebody poisoned it
            - its spoiled
            - it tastes bad
          replies:
            - Contaminated isn't the same as spoiled or dirty. Here it means a pathogen got in, and that can happen to fresh food too.
            - Not exactly. The scanner looks for pathogens, which can hide in food that seems fine. The microscope can tell you more.
        - examples:
            - now we know the disease
            - i solved it
            - im done
            - case closed
            - it means its bacteria
            - it has to be a virus
            - i win
            - that tells us what sickness they have
          replies:
            - It's a big clue, but the scan doesn't say which pathogen is there. You'll need the microscope and the symptoms for that.
            - The scan shows where a pathogen is, not which one it is. Try that sample under the microscope.
      otherwise:
        - Contaminated means the sample carries a pathogen. The microscope can help you find out what kind.
        - Thanks for thinking it through. The scan found a pathogen, but it can't say which one.

  - id: explain_disease
    after: filled
    when: [rows_filled has disease, not wrong_tries, not solved]
    replies:
      - You've picked a disease. Why do you think it fits?
      - If the nurse asked why you chose that disease, what would you say?
    expects:
      answers:
        - examples:
            - the symptoms match
            - the book lists the same symptoms they have
            - they have fever and cramps like the book says
            - i saw bacteria in the microscope and its caused by bacteria
            - its a parasite and thats the parasite one
            - the symptoms and the food both fit
            - the book said it comes from that food and the scan was contaminated
            - its the only one with blurred vision
            - all their symptoms are on the list
            - the microscope and the book agree
          replies:
            - Matching evidence to a disease is good science. Check that the symptoms, the microbe and the food all agree.
            - That's reasoning from evidence. If all your other clues fit too, you have a strong case.
        - examples:
            - because they are sick
            - their stomach hurts so it has to be that
            - its the most common one
            - its the only one ive heard of
            - i had it once
            - bad food always gives you that
            - it sounds the worst
            - one of them has diarrhea
            - everybody gets it
          replies:
            - One sign or a familiar name isn't enough, since many diseases look alike. Compare all the symptoms with the book.
            - Several diseases could fit that. Use the full list of symptoms and the microscope to tell them apart.
        - examples:
            - i guessed
            - idk
            - just picked one
            - random
            - no clue
            - it was first on the list
            - my friend put that
            - i have a feeling
          replies:
            - That's okay for a start. Open that disease's book and see if it matches what the patients told you.
            - A guess is something you can test. Check it against the symptoms before you hand it in.
      otherwise:
        - Thanks for explaining. Before you hand it in, check it against the symptoms, the microscope and the book.
        - Okay! A strong diagnosis explains every clue, so see if any are left over.

  - id: solved
    after: submitted
    when: [solved]
    replies:
      - You solved it! Now the nurse knows how to help the patients. Great work, investigator!
      - Case closed! You named the disease, its source and the treatment. The whole station thanks you.
      - That's the right diagnosis! Thanks to you, this outbreak can be stopped.
