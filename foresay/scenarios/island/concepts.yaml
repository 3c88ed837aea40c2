# Science concepts. The examples are model-written.
topics:
  concept.pathogen:
    label: pathogens and germs
    replies:
      - A pathogen is a germ, something tiny that can make you sick. Some bacteria, viruses, fungi and parasites are pathogens. "Microbe" is a wider word that includes the harmless ones too.
      - Microbes are too small to see, and the few that cause disease are called pathogens, or germs. The main kinds are bacteria, viruses, fungi and parasites.
      - Pathogen is the science word for germ. It means a microbe, such as a virus or a harmful kind of bacteria, that gets into your body and causes disease.
    simple: A pathogen is a tiny germ that makes you sick.
    follow_ups:
      why: Pathogens make you sick because they multiply inside you, damaging cells or making poisons called toxins. Some symptoms, like fever, are your body fighting back.
      more: Each pathogen has a favorite part of the body. Some attack the lungs and others attack the gut, so symptoms are a good clue to which one is at work.
      example: The cold virus is a pathogen. So are the bacteria behind strep throat and the fungus behind athlete's foot.
      symptoms: Different pathogens cause different symptoms. Those in the gut often cause diarrhea or vomiting, while those in the airways cause coughs and sore throats.
      treatment: The treatment depends on the pathogen. Antibiotics fight bacteria, while viruses, fungi and parasites each need their own medicines. Often your immune system wins by itself.
      spread: Pathogens spread through the air, by touch, in food or water, and through animal or insect bites.
      prevention: Keep pathogens out by washing your hands with soap, cooking food well, drinking clean water and getting vaccinated.
      danger: Many pathogens cause only a mild illness, but some are dangerous, especially for babies, older people and anyone already sick.
      size: Most pathogens are far too small to see. Bacteria show up under a light microscope, but viruses are too tiny even for that.
      alive: Pathogens like bacteria, fungi and parasites are alive. Viruses are the odd ones out, and most scientists don't count them as living.
    examples:
      - pathogen?
      - germs
      - microbe
      - what is a pathogen
      - whats a germ
      - what are microbes
      - define pathogen
      - wat does pathogen mean
      - i dont get what pathogens are
      - is a pathogen the same as a germ
      - the scanner says it checks for pathogens what are those
      - so pathogens are the things that make u sick right
      - what do you call the tiny things that cause disease
      - whats a microorganism
      - are germs and microbes the same thing
      - what kinds of pathogens are there
      - never heard the word pathogen before
      - can u explain germs to me
      - What exactly is a pathogen?
      - is a virus a type of pathogen
      - do bacteria count as pathogens
      - ok so i was talking to the scientist and she keeps saying pathogen and i have no clue what that is
      - pathogen meaning
      - how do germs make you sick
      - what do pathogens do
      - tell me about microbes
      - bro what even is a pathogen
      - is pathogen like a poison or something
      - name some pathogens
      - what makes something a pathogen
      - idk what a microbe is
      - the poster says microorganisms whats that mean
      - are germs alive
      - is a pathogen a disease
      - difference between a pathogen and a microbe
      - what does pathogenic mean
      - i forgot what germs actually are
      - we did this in class last week but i wasnt listening lol what are pathogens again
      - whats the science word for germ
      - types of germs
      - what r pathogens
      - i need the definition of microbe for my notes
      - a pathogen is a germ?
      - what causes infections
      - what are the little things that get in you and make you ill
      - wait whats a pathogen tho
      - are pathogens dangerous
      - help me understand microorganisms
      - what are germs made of
      - why do pathogens hurt us
      - this book is so long can u just say what a microbe is
      - is a germ a kind of bug
      - whats an infectious agent
      - pathogens are what
      - i thought a pathogen was a type of doctor
      - what are the four main groups of microbes
      - umm my partner says germ and pathogen mean different things is she right
      - give me an example of a pathogen
      - what do they mean by disease causing organism
      - germs are what exactly
      - not the disease i mean the word pathogen
      - scanner keeps saying pathogen like im meant to know that word
      - whats the name for any tiny thing that makes ppl ill
      - pafojin meaning
      - wtf r sick bugs
      - what it means the germ in english
      - so a pathogen is a person who studies paths
      - mum always yells germs germs when i touch stuff but ive never known what one actually is
      - mykrobe is what
      - germs r just dirt
      - forget viruses whats a microbe
      - yo whats the lore on pathogens
      - define passagen
      - ok so the book said path oh gin what is that
      - are pathogens little murderers
      - cooties but the science kind what are they
      - one word that covers bacteria viruses and fungi
      - pathogen equals germ?
      - i know how to scan i just dk what a pathogen is
      - jurms r what
      - please what thing is microorganism
      - what even are the invisible baddies
      - disease causing agent means
      - microbes are tiny robots right
      - what counts as a germ and what doesnt
      - pathajens??
      - not how they spread just what germs ARE
      - worksheet wants type of pathogen but whats pathogen mean

  concept.bacteria:
    label: bacteria
    replies:
      - Bacteria are tiny living things made of just one cell. They live almost everywhere and are shaped like rods, balls or spirals. Most are harmless, but some cause disease.
      - Each bacterium is a single living cell with no nucleus. Bacteria feed, grow and multiply on their own in soil, water, food and even you. Only a few kinds make people sick.
      - Bacteria are one-celled microbes, and they're alive. Under a microscope they look like little rods, dots or corkscrews. Some help us, and some cause infections.
    simple: Bacteria are very tiny living things. Some of them can make you sick.
    follow_ups:
      why: Some bacteria make you sick because they damage your cells or release poisons called toxins as they multiply.
      more: Bacteria have a tough cell wall, and their DNA floats loose inside. Many swim using whip-like tails called flagella. Just one is called a bacterium.
      example: Streptococcus bacteria cause strep throat, while Lactobacillus bacteria turn milk into yogurt.
      symptoms: Harmful bacteria cause different symptoms in different places, such as a sore throat, a swollen cut, or cramps and diarrhea.
      treatment: Antibiotics treat many infections caused by bacteria, but mild gut infections often need only fluids and rest. In food, thorough cooking kills most bacteria.
      spread: Bacteria spread on hands and surfaces, in undercooked food and dirty water, and sometimes in coughs.
      prevention: Keep harmful bacteria away by washing your hands, cooking food all the way through and chilling leftovers.
      danger: Most bacteria aren't dangerous at all. A few kinds can cause serious illness, which is why doctors take infections seriously.
      size: Most bacteria are about one or two thousandths of a millimeter long. You need a microscope to see one.
      alive: Bacteria are alive. They take in food, grow and reproduce all on their own.
    examples:
      - bacteria
      - bacterium?
      - what are bacteria
      - whats bacteria
      - what is a bacterium
      - are bacteria alive
      - what do bacteria look like
      - where do bacteria live
      - tell me about bacteria
      - what do bacteria eat
      - i dont get what bacteria is
      - the microscope showed bacteria but what even is that
      - is bacteria an animal
      - do bacteria have a nucleus
      - what shapes can bacteria be
      - how do bacteria move
      - wat r bacteria
      - bacteria is one cell right
      - explain bacteria pls
      - What are bacteria made of?
      - ok i went in the library and the book talks about bacteria a lot and i still dont really know what they are
      - bacteria definition
      - what does bacterial mean
      - how does bacteria make u sick
      - is bacteria a living thing
      - what do bacteria do
      - do bacteria have brains
      - what are those rod shaped microbes called
      - whats the tail on a bacteria for
      - i thought bacteria were tiny bugs
      - bacteria facts
      - can bacteria die
      - does bacteria need oxygen
      - yo whats the deal with bacteria
      - the nurse said it might be bacterial whats that mean
      - idk anything about bacteria
      - is bacteria a plant or what
      - what diseases do bacteria cause
      - my teacher is gonna ask us so real quick what is bacteria
      - whats a bacterial infection
      - are bacteria single celled
      - where does bacteria come from
      - can you describe bacteria
      - do bacteria breathe
      - what r the one celled germs with no nucleus
      - bacteria are what again
      - what is a prokaryote
      - how many kinds of bacteria are there
      - so bacteria is like a little creature?
      - give me an example of bacteria
      - can bacteria survive in the cold
      - hmm the quiz asked about bacteria and i got it wrong what are they
      - i wanna learn about bacteria
      - do bacteria have dna
      - whats inside a bacterium
      - what are flagella
      - is it true bacteria are everywhere
      - sorry if this is dumb but like what actually is bacteria
      - why do some bacteria make toxins
      - remind me what bacteria are like
      - not viruses the other ones bacteria
      - bakteerya is wat
      - bacteria are baby insects
      - do bacteria have brains or r they just blobs
      - bacteria it is animal or no
      - those sausage shaped germs with tails what are they
      - we grew spots on jelly plates last year and sir said bacteria and i nodded but what are they
      - gimme the tea on bacteria
      - backtearia
      - um what is back teria like is it living
      - do bacteria die
      - how do bacteria murder you
      - i know what a cell is but whats a bacterium
      - bacteria eat what
      - the one celled guys with no nucleus
      - bactys explain
      - skip salmonella just tell me about bacteria in general
      - bacteria have mouth?
      - do bacteria poop
      - bacteria are a kind of plant arent they
      - dont care how big they are what are bacteria made of
      - bacteria shapes
      - how bacteria is moving without legs
      - whats a prokaryote
      - bacteria got feelings or nah
      - do bacteria make poison
      - bak tier ee uh what dat
      - nurse said bacterial whats that

  concept.virus:
    label: viruses
    replies:
      - A virus is a tiny set of genes inside a protein coat. It can only copy itself inside a living cell, so most scientists say it isn't alive.
      - Viruses are germs that take over cells and make them build more viruses. They aren't cells, and they don't eat or grow, so they usually don't count as living.
      - Think of a virus as instructions in a tiny shell. Alone it does nothing, which is why most scientists call it nonliving. Inside a cell, it makes copies and can make you sick.
    simple: A virus is a super tiny germ that uses your cells to copy itself.
    follow_ups:
      why: A virus needs a living cell because it has no parts for making energy or building things. Taking over cells damages them, and that helps make you sick.
      more: A virus fits onto certain cells like a key in a lock. That's why one virus infects the nose and another infects the gut.
      example: Viruses cause colds, chickenpox, measles and COVID-19.
      symptoms: Viruses cause different symptoms depending on the cells they infect, such as a cough, fever, rash or vomiting.
      treatment: Your immune system clears most viruses while you rest and drink fluids. There are antiviral medicines for a few, but antibiotics never work on viruses.
      spread: Viruses spread in coughs and sneezes, on hands and surfaces, and sometimes in food or water.
      prevention: Vaccines stop many viruses. Washing your hands with soap and staying home when you're sick help too.
      danger: Many viruses cause only mild illness, like a cold. Some, like measles, can be dangerous, so we vaccinate against them.
      duration: Many common virus infections are over in a week or two, though a few viruses stay in the body for life.
      size: Most viruses are 10 to 100 times smaller than bacteria. Seeing them takes an electron microscope.
      alive: Most scientists say viruses aren't alive, because they can't eat, grow or reproduce on their own. They do have genes and evolve, so people still debate it.
    examples:
      - virus
      - viruses?
      - what is a virus
      - are viruses alive
      - whats a virus made of
      - is a virus a living thing
      - wat r viruses
      - why arent viruses considered living
      - tell me about viruses
      - what do viruses look like
      - i dont get what a virus is
      - the scientist said viruses arent alive how does that make sense
      - what does viral mean
      - do viruses eat
      - is a virus a cell
      - how do viruses work
      - explain virus pls
      - so a virus is not alive right
      - virus definition
      - Are viruses living or nonliving?
      - me and my friend are arguing he says viruses are alive and i say no whos right
      - what does a virus do to your body
      - do viruses have dna
      - can a virus die
      - whats a capsid
      - what is the germ that hijacks your cells
      - bruh what even is a virus
      - idk what viruses are
      - how does a virus make you sick
      - is a virus dead
      - name some viruses
      - the poster says a virus needs a host why
      - is it like a computer virus
      - whats a viral infection
      - i thought viruses were little animals
      - can viruses survive on their own
      - virus alive or not
      - where do viruses come from
      - ok so i read the microbe book and the virus part made no sense can u help
      - do viruses move
      - can you describe a virus
      - whats the protein coat for
      - viruses are what exactly
      - is a virus an organism
      - which germ isnt really alive
      - what diseases are caused by viruses
      - i wanna know about viruses
      - how can it attack you if a virus isnt living
      - are viruses like zombies lol
      - whats inside a virus
      - my brother had a virus last month and i never really knew what that is
      - do viruses have a brain
      - is covid a virus
      - how do u kill a virus
      - virus facts
      - hey quick question before i go to the lab what are viruses
      - does a virus grow
      - remind me what a virus is
      - what makes a virus a virus
      - um the microscope said virus and i dont know what one of those is
      - not a computer virus the body kind
      - vyeruss is wat
      - viruses are alive cuz they move
      - can u kill a virus if it isnt even living
      - zombie germs that hijack cells what r they
      - virus he is living or dead
      - my brother says viruses are undead and we argued the whole bus ride so who wins
      - lowkey what even is a virus
      - wirus meaning
      - so like vie russ what is it made of
      - i get bacteria now do viruses
      - the spiky ball germs
      - viral means what in science
      - does a virus have a brain
      - viruses are tiny animals
      - virus dead?
      - not flu just viruses overall
      - that germ thats only genes in a shell
      - do viruses want to kill us
      - if u cracked a virus open whats in there
      - why dont viruses count as living
      - vairas what is
      - does a virus breathe
      - is a virus a cell or not
      - the virus shell thingy is for what
      - viruses r npcs or alive
      - i didnt ask about vaccines i asked what a virus is
      - how can smth be not alive and not dead like a virus

  concept.fungus:
    label: fungi and mold
    replies:
      - Fungi are living things like molds, yeasts and mushrooms. They aren't plants. They soak up food from whatever they grow on, and a few can cause infections.
      - A fungus is a living thing that feeds on other material and often spreads by tiny spores. The fuzzy mold on old bread is one, and so is a mushroom.
      - Mold, yeast and mushrooms are all fungi, a group separate from plants and animals. Most are useful recyclers, but some spoil food or make people sick.
    simple: A fungus is a living thing like mold or a mushroom.
    follow_ups:
      why: Fungi grow on food and dead things because they can't make food from sunlight as plants do. They like damp places best.
      more: Most of a fungus is a hidden web of threads called hyphae. That's why cutting the fuzzy spot off bread doesn't remove all the mold.
      example: Yeast is a fungus that makes bread rise. Another fungus causes athlete's foot, and a mold gave us penicillin.
      symptoms: Fungal infections often cause itchy, red or flaky skin. Breathing in mold can make some people cough or sneeze.
      treatment: Fungal infections are treated with antifungal creams or pills. Moldy bread and other soft foods should be thrown away.
      spread: Fungi spread by tiny spores that float in the air. Skin fungi can also pass on towels and damp floors.
      prevention: Fungi love damp places, so keep your skin dry, don't share towels, and store food somewhere cool.
      cause: Mold appears when fungus spores from the air land somewhere damp with something to feed on.
      danger: Most fungi are harmless, but some molds and wild mushrooms are poisonous. Never eat moldy bread or a mushroom you find outside.
      size: Fungi range from yeasts, which are single microscopic cells, to underground webs that stretch for miles.
      alive: Fungi are alive. They're made of cells, and they feed, grow and reproduce.
    examples:
      - fungus
      - fungi?
      - mold
      - what is a fungus
      - what are fungi
      - whats mold
      - is mold alive
      - are mushrooms fungi
      - is fungus a plant
      - tell me about fungi
      - i dont get what fungi means
      - whats the fuzzy green stuff that grows on old bread
      - can mold make you sick
      - is yeast a fungus
      - what does fungal mean
      - the book says fungi make spores what are spores
      - wat is fungus
      - so mold is a type of fungus right
      - fungus definition
      - What do fungi eat?
      - ew i found a moldy sandwich in my locker once what even is that stuff
      - how does mold grow
      - is fungi the same as fungus
      - can fungus grow on people
      - whats athletes foot
      - explain fungi pls
      - idk what a fungus is
      - is mould dangerous
      - what is yeast
      - where do fungi live
      - is mold a kind of bacteria
      - i thought fungus was just mushrooms
      - whats a fungal infection
      - what happens if u eat mold
      - give me an example of a fungus
      - do fungi cause diseases
      - why does bread get moldy
      - yo whats up with fungus
      - ok the scientist listed a bunch of germs and one was fungi and i dont know that one
      - what do fungi look like
      - are fungi microbes
      - is ringworm a fungus
      - how does fungus spread
      - mushrooms are alive?
      - how do you get rid of fungus
      - can u describe mold
      - fungi are what again
      - do fungi need sunlight
      - what r molds made of
      - i wanna know about mould
      - my grandpa has toenail fungus lol what is that actually
      - are all fungi poisonous
      - spores?
      - what kingdom are mushrooms in
      - hey so we have to write down a fact about fungi for class can u tell me one
      - how is a fungus different from a plant
      - is fungus one cell or lots
      - what do fungi do
      - wait the field guide mentions yeasts and molds and im lost on what those are
      - remind me about fungus
      - the green fuzz on bread what is it
      - funguy meaning
      - mushrooms are plants
      - not bacteria i mean mould
      - will mold kill me
      - what is the hair that grow on old orange
      - left a sandwich in my locker all summer and it went blue and furry what was that stuff
      - fungi lowkey creepy what r they
      - fungkus
      - is mole d alive the stuff on cheese
      - food fur
      - spores r what
      - yeast alive?
      - can fungus take over ur brain and kill u
      - mould is just old dust
      - black spots on shower ceiling are they living
      - toadstools and mold same family?
      - phungi
      - athletes foot is a mushroom??
      - forget parasites whats fungus
      - how mushroom eats with no mouth
      - why do mushrooms grow on dead things
      - mildew is wat
      - are some fungi poison
      - do fungi have cells
      - the mushroomy type of germ
      - please explain me the mold
      - fun guy or fun jai whatever what are they

  concept.parasite:
    label: parasites
    replies:
      - A parasite lives on or inside another living thing, called its host, and takes food from it. Some parasites are worms or lice. Others are single cells you can't see.
      - Parasites are living things that feed off a host and harm it. They range from microscopic one-celled creatures to long tapeworms.
      - Think of a parasite as an uninvited guest. It moves into a person or animal, uses it for food and shelter, and can make it sick.
    simple: A parasite is a living thing that lives on you or in you and steals food.
    follow_ups:
      why: Parasites need a host because that's where they get food and a place to multiply. The host gets sick from losing nutrients or being damaged.
      more: Many one-celled parasites, called protozoa, form a tough shell called a cyst. It lets them survive outside a body until a new host comes along.
      example: Tapeworms, head lice and ticks are parasites. So is the one-celled microbe that causes malaria.
      symptoms: Parasites in the gut can cause diarrhea, belly pain, tiredness and weight loss. Parasites on the skin usually itch.
      treatment: Doctors treat parasites with anti-parasite medicine chosen for the kind of parasite.
      spread: People get parasites from untreated water, undercooked meat, unwashed produce, dirty hands or insect bites.
      prevention: To avoid parasites, drink safe water, cook meat well, wash your hands and prevent bug bites.
      danger: Most parasite infections can be cured with medicine. Some, like malaria, are dangerous without treatment.
      duration: Parasites can stay for weeks or even years without treatment. The right medicine often clears them in days.
      size: Some parasites are single cells that you need a microscope to see. Others, like tapeworms, can be many feet long.
      alive: Parasites are alive. They feed, grow and reproduce, but they depend on a host to do it.
    examples:
      - parasite
      - parasites?
      - what is a parasite
      - whats a parasite do
      - are parasites alive
      - tell me about parasites
      - how do you get a parasite
      - is a tapeworm a parasite
      - wat r parasites
      - parasite meaning
      - i dont get what parasites are
      - the microscope said parasite whats that
      - are parasites worms
      - what do u call something that lives inside you and feeds off you
      - do parasites eat you
      - what does parasitic mean
      - so a parasite lives in ur body right
      - explain parasites pls
      - Can parasites kill people?
      - where do parasites live
      - ok thats so gross the book says things can live in your gut and steal your food what are they
      - whats a host
      - are lice parasites
      - what do parasites look like
      - is a parasite a bug
      - idk what a parasite is
      - name some parasites
      - how do u get rid of parasites
      - what are protozoa
      - can humans have parasites
      - i thought parasites were only in dogs
      - is a parasite the same as bacteria
      - how do parasites make you sick
      - bro what even is a parasite
      - why does a parasite need a host
      - can parasites be in water
      - my cat had worms and the vet called it a parasite so what does that mean
      - are ticks parasites
      - what do parasites eat
      - define parasite
      - is a parasite an animal
      - can u describe a parasite
      - parasites are what exactly
      - how would someone know they have a parasite
      - whats a parasitic infection
      - the nurse mentioned parasites and im confused
      - types of parasites
      - do parasites lay eggs in you
      - how is a parasite different from a virus
      - is a leech a parasite
      - i saw a movie with a parasite in it and now im wondering what they really are
      - are parasites dangerous
      - tapeworms
      - can a parasite be just one cell
      - hey um the worksheet has anti parasite medicine but i dont know what a parasite is
      - i wanna learn about parasites
      - what makes something a parasite
      - do parasites come from food
      - wait so before i go back to the kitchen whats a parasite again
      - are parasites germs too
      - worms that live in ur belly
      - parrysight meaning
      - can a tapeworm eat you alive
      - not a virus the one that leeches off u
      - parasites are all worms
      - animal who live inside other animal how is called
      - my dog had to get a worm pill and the vet said parasite and now im wondering what that is
      - body squatters that steal ur food
      - pair a site what is that
      - nits count as parasites?
      - freeloader germs
      - parasite needs a host like a party host??
      - paracyte
      - do parasites kill their host
      - parasites r just big bacteria
      - not giardia just parasites in general
      - ew do things rly live in ppl and eat their dinner
      - protozoa??
      - parasite what he eats
      - ticks and leeches are what kind of thing
      - bro parasites r foul what do they do
      - perasight is wot
      - why cant a parasite just get its own food
      - moocher organisms
      - i dont mean the movie whats a parasite
      - gut worms
      - miss called leeches parasitic meaning wot
      - parasites help the thing they live in right

  concept.bacteria_vs_virus:
    label: how bacteria and viruses differ
    replies:
      - Bacteria are living cells that multiply on their own. Viruses are much smaller, aren't cells, and need a host cell to multiply. Antibiotics work on bacteria, but not on viruses.
      - They're different kinds of germ. A bacterium is a whole living cell, while a virus is just genes in a tiny coat that must take over a cell. Antibiotics only fight bacteria.
      - Bacteria and viruses can both make you sick. But bacteria are bigger, alive and can be killed by antibiotics. Viruses are tinier, and can only copy themselves inside your cells.
    simple: Bacteria are tiny living cells. Viruses are even tinier and need your cells to make copies.
    follow_ups:
      why: The difference between bacteria and viruses matters because they need different treatments. Antibiotics attack parts of bacteria that viruses don't have.
      more: Bacteria can multiply in food left out on a counter. Viruses that infect people can't, so they just wait there until someone swallows them.
      example: Strep throat comes from bacteria, so antibiotics help. A cold comes from a virus, so they don't.
      symptoms: Bacteria and viruses can cause very similar symptoms, so doctors often need a lab test to tell which it is.
      treatment: Antibiotics can treat bacteria but not viruses. Viruses usually call for rest and fluids, or sometimes antiviral medicine.
      spread: Bacteria and viruses spread in similar ways, through coughs, touch, food and water.
      prevention: Handwashing protects against both bacteria and viruses, and there are vaccines for some of each.
      danger: Neither bacteria nor viruses are always worse. Each group has mild kinds and dangerous kinds.
      size: Bacteria are usually 10 to 100 times bigger than viruses. A light microscope shows bacteria, but not viruses.
      alive: Bacteria are alive. Most scientists say viruses aren't, because they can't grow or reproduce on their own.
    examples:
      - bacteria vs virus
      - virus or bacteria difference
      - whats the difference between bacteria and viruses
      - are bacteria and viruses the same thing
      - how is a virus different from bacteria
      - is a virus a type of bacteria
      - compare bacteria and viruses
      - i always mix up viruses and bacteria
      - how do u tell bacteria and viruses apart
      - viral vs bacterial
      - which is worse a virus or bacteria
      - so bacteria are alive and viruses arent right
      - wats the diff between virus and bacteria
      - i thought virus and bacteria meant the same
      - what do bacteria and viruses have in common
      - How do viruses and bacteria differ?
      - the poster shows bacteria and viruses but they seem the same to me
      - is bacteria a virus
      - i dont get how bacteria isnt a virus
      - bacteria and viruses
      - ok so the quiz wants to know one way viruses are not like bacteria and i have no idea
      - what does bacteria have that a virus doesnt
      - which one is alive bacteria or virus
      - how are viruses and bacteria alike
      - explain viruses versus bacteria pls
      - arent they both just germs bacteria and virus
      - how do doctors know if its viral or bacterial
      - why does it matter if its a virus or bacteria
      - virus = bacteria?
      - idk the difference between a bacteria and a virus
      - can bacteria turn into a virus
      - which is a cell the virus or the bacteria
      - bro virus and bacteria r literally the same
      - what makes a virus not a bacterium
      - do viruses and bacteria work the same way
      - we have to do a venn diagram of bacteria and viruses later can u help
      - is a bacterial infection different from a viral one
      - bacteria compared to viruses
      - are viruses more dangerous than bacteria
      - similarities of bacteria and virus
      - the nurse said bacteria and viruses get treated differently how come
      - what separates viruses from bacteria
      - which one needs a host virus or bacteria
      - is there even a difference between viruses and bacteria
      - im confused about bacteria versus viruses
      - tell me 3 differences between bacteria and viruses
      - are viruses just a kind of bacteria or their own thing
      - viruses and bacteria same or different
      - how can i remember which is bacteria and which is virus
      - do bacteria and viruses look different
      - my partner keeps saying virus when the book says bacteria does it matter or are they the same
      - whats a virus vs a bacteria
      - is bacteria related to viruses
      - which is harder to cure viruses or bacteria
      - hey so i get what germs are but not why theres two kinds viruses and bacteria
      - contrast virus with bacteria
      - in what way is bacteria unlike a virus
      - wait hold on i wrote that bacteria are viruses in my notes is that wrong
      - difference bacteria virus
      - can a virus do the same stuff as bacteria
      - a virus is just a small bacteria
      - bakteria n vyrus same?
      - not what they each are i mean how theyre different
      - who wins bacteria or virus like how r they diff
      - virus and bacteria is same thing or is two thing
      - doctor said mine was viral not bacterial and mum nodded but i dont get the difference
      - viral bacterial potato potahto right
      - which is deadlier bacteria or viruses
      - i keep mixing up the b one and the v one
      - how do you tell back teria from vie russ
      - bacteria grow up into viruses
      - whats bacteria got that a virus hasnt
      - virus bacteria twins?
      - why two names if virus and bacteria both make u sick
      - venn diagram bacteria virus help
      - bacteria r basically viruses no cap
      - wirus or bakterya what is diference
      - are viruses a type of bacteria
      - how come bacteria count as alive and viruses dont
      - apart from size how is a virus unlike bacteria
      - do bacteria and viruses kill u differently
      - anything in common between virus and bacteria
      - trick to remember which is virus which is bacteria
      - bac v virus
      - not fungi just compare the bacteria and virus
      - worksheet says bacterial or viral arent those the same
      - virus isnt bacteria??
      - in what bacteria is not like virus

  concept.size:
    label: how small microbes are
    replies:
      - Microbes are too small to see with just your eyes. About a thousand bacteria could line up across a pinhead, and viruses are 10 to 100 times smaller still.
      - A typical bacterium is about a thousandth of a millimeter wide, so you need a microscope to see it. Viruses are far smaller, and take an electron microscope.
      - You can't see a single germ without help. One-celled parasites and bacteria show up under a light microscope, but viruses, the smallest of all, don't.
    simple: Germs are too small for your eyes to see. Viruses are the smallest.
    follow_ups:
      why: You can't see microbes because your eyes only pick out things about as wide as a hair. Bacteria are dozens of times smaller than that.
      more: Microbes are measured in micrometers, or thousandths of a millimeter. A one-celled parasite might be 15, a bacterium 2, and a virus just 0.1.
      example: If a bacterium were as long as a school bus, a small virus would be about the size of a soccer ball.
      size: From biggest to smallest, microbes usually go one-celled parasites, yeasts, bacteria, then viruses.
      danger: A microbe's size doesn't tell you how dangerous it is. Tiny viruses and bigger parasites can both be mild or serious.
    examples:
      - germ size
      - microscopic?
      - how big are bacteria
      - how small is a virus
      - can you see germs
      - can u see bacteria without a microscope
      - whats the smallest microbe
      - which is bigger bacteria or virus
      - how tiny are microbes
      - size of a virus
      - why cant i see germs
      - are viruses smaller than bacteria
      - the microscope says too small to see how small is that
      - what does microscopic mean
      - are germs invisible
      - how many bacteria fit on a pinhead
      - wat size r bacteria
      - How large is a typical microbe?
      - i dont get how something can be too tiny to see
      - can you see a virus with a microscope
      - ok so i was staring at the food really close and i cant see any germs are they just too little
      - whats the biggest germ
      - is a virus smaller than a cell
      - could i see bacteria with a magnifying glass
      - so viruses are the tiniest right
      - put the microbes in order by size
      - are bacteria smaller than a grain of sand
      - whats a micrometer
      - how big is a pathogen
      - idk how small germs actually are
      - can microbes be seen with the naked eye
      - bro how tiny r these things germs i mean
      - do u need a microscope to see microbes
      - are parasites bigger than bacteria
      - i thought you could see bacteria if you look hard
      - how do scientists see viruses if theyre so small
      - bacteria size
      - the poster says viruses are way smaller like how much smaller
      - is a germ smaller than dust
      - how do you measure a microbe
      - are all germs the same size
      - my friend says he can see the germs on his hands is that even possible
      - how long is a bacterium
      - are viruses as small as atoms
      - is bacteria visible
      - tell me how little viruses are
      - what do germs compare to in size
      - how much do you have to zoom in to see bacteria
      - which pathogen is the largest
      - why are microbes so small
      - hey for my notes i need to know how big a virus is in millimeters or whatever
      - can any bacteria get big enough to see
      - how many viruses could fit on my finger
      - are germs really that tiny
      - smallest pathogen
      - wait if theres millions of germs on the table how come we dont see them
      - is a hair thicker than a bacteria
      - would germs show up on my phone camera
      - um the scientist said something about nanometers how small is that
      - can ppl see viruses
      - how teeny r they the germs
      - could i spot bacteria if i squint
      - not what a virus is how BIG it is
      - germs are about as big as ants
      - microbe is more small than sand?
      - i stared at my hand for ages with my grandads magnifying glass and saw no germs why
      - how many bacteria fit on a full stop
      - germs invisible?
      - how smol is a vyrus
      - can you see jerms with just your eye balls
      - smallest microbe
      - bacteria in mm
      - how can something too tiny to see kill u like how tiny r we talking
      - virus next to a hair
      - you can see bacteria if you have good eyes
      - how much zoom to see a germ
      - which is tinier cell or virus
      - mikroskopik means
      - why my eyes no can see microbe
      - how tall is a bacteria
      - germ bigness
      - are pathogens smaller than dust
      - bacteria width
      - would a pile of germs be visible
      - biggest germ ever
      - is a virus atom sized
      - not how many i mean how little germs are
      - bro r microbes rly that mini

  concept.reproduction:
    label: how microbes multiply
    replies:
      - Bacteria multiply by splitting in two, sometimes every 20 minutes. Viruses can't do that. They enter a living cell and make it build copies.
      - A bacterium copies its DNA and divides, so one becomes two, then four, then eight. A virus has to take over a host cell to make more of itself.
      - Most microbes don't need a partner. Bacteria split in half, which is called binary fission. Yeasts bud, molds make spores, and viruses use your cells as copy machines.
    simple: Bacteria split in two, again and again. Viruses make your cells copy them.
    follow_ups:
      why: Microbes multiply so fast because they're simple and their numbers keep doubling. Each new bacterium can soon split too.
      more: Bacteria multiply fastest with warmth, moisture and food. A refrigerator slows them down, and thorough cooking kills most of them.
      example: If one bacterium splits every 20 minutes, there are 8 after an hour and over 2 million after seven hours.
      duration: Some bacteria can double every 20 minutes. A virus usually needs several hours to make a cell build hundreds of copies.
      prevention: To stop microbes from multiplying in food, keep it very cold or very hot, and chill leftovers within two hours.
      danger: Fast multiplying is what makes harmful microbes risky. A few bacteria in warm food can become enough to make you sick within hours.
    examples:
      - binary fission?
      - germs multiplying
      - how do bacteria reproduce
      - how do viruses multiply
      - do germs have babies
      - how fast do bacteria multiply
      - how do microbes make more of themselves
      - what is binary fission
      - how does a virus copy itself
      - bacteria reproduction
      - do bacteria lay eggs
      - i dont get how one germ turns into millions
      - the book says bacteria split in two how
      - wat does replicate mean
      - so bacteria just clone themselves right
      - can viruses reproduce on their own
      - how are new germs made
      - How quickly can microbes reproduce?
      - do bacteria need a mate
      - explain how germs multiply pls
      - ok so the cook said the germs double if u leave stuff out and i was like how do they double
      - how do bacteria grow
      - what do bacteria need to multiply
      - do germs multiply faster when its warm
      - how does a virus use a cell to make copies
      - are there boy and girl bacteria
      - idk how microbes reproduce
      - how long does it take bacteria to divide
      - viral replication
      - where do baby bacteria come from lol
      - can germs multiply inside you
      - bro how r there so many bacteria so fast
      - i thought germs were born like animals
      - do bacteria divide
      - how do pathogens breed
      - what does asexual reproduction mean
      - does the fridge stop bacteria from multiplying
      - we learned about things splitting in half to make more but i forgot how it works for germs
      - why do bacteria multiply so quick
      - do viruses split like bacteria do
      - how many bacteria would there be after an hour
      - tell me how viruses make more viruses
      - can one bacteria become two
      - the poster says bacteria multiply what does that mean
      - how do germs duplicate
      - do microbes ever stop reproducing
      - whats it called when bacteria split
      - how does a colony of bacteria get bigger
      - germs can copy themselves?
      - how often do bacteria double
      - hey the scientist quizzed me on how microbes reproduce and i totally blanked
      - how do fungi and bacteria make offspring
      - is multiply like math or does it mean the germs make more
      - do germs get pregnant
      - wait if it starts with just a couple of germs how do u end up with enough to get sick
      - microbe reproduction
      - how do viruses replicate
      - what makes bacteria grow faster
      - um i need to write how bacteria increase in number can u say it
      - do bacteria have parents
      - is there germ mums having germ babies
      - bacteria lay eggs
      - how does 1 germ turn into a million
      - not spreading between people i mean making more of themselves
      - microbe how he make childrens
      - poster shows one blob then two then four and ive been staring at it how do they do that
      - germ cloning
      - do bacteria need a mum and dad
      - bynery fishion
      - how do back teria re produce so fast
      - do viruses get pregnant
      - how do germs respawn so quick
      - does a bacteria die when it rips in half
      - germs copy paste themselves?
      - where do baby bacteria come from
      - how virus makes more virus
      - bacteria doubling
      - do microbes mate
      - multaplie how do jerms
      - boy and girl bacteria?
      - how do germs build an army
      - does warmth make bacteria breed faster
      - bacteria splitting thing
      - i know what viruses are but how do they replicate
      - how long till one bacteria becomes two
      - germs just appear out of nothing and then theres more
      - repradukshun of microbes
      - why does the number of germs keep going up

  concept.good_bacteria:
    label: helpful microbes
    replies:
      - Not all microbes are harmful. Most do no harm, and many help us. Bacteria in your gut digest food, make vitamins and crowd out germs.
      - Only a small share of microbes cause disease. Helpful ones make yogurt, cheese and bread, recycle dead leaves, and keep your gut healthy.
      - Lots of bacteria are on your side! Trillions live in and on you, helping with digestion and leaving less room for the harmful kinds.
    simple: Most microbes don't hurt you. Many even help you.
    follow_ups:
      why: Good bacteria help because it's a fair trade. You give them food and a home, and they break down fiber and crowd out harmful germs.
      more: The microbes that live in and on you are called your microbiome. You carry about as many bacteria as you have human cells.
      example: Helpful bacteria turn milk into yogurt and cheese, and yeast makes bread rise.
      danger: Good bacteria aren't dangerous where they belong. They can cause trouble in the wrong place, like inside a deep cut.
      spread: You pick up good bacteria from birth onward, from your family, your surroundings and foods like yogurt.
      size: Good bacteria are as tiny as harmful ones, about a thousandth of a millimeter across.
      alive: Good bacteria are alive, even the ones in yogurt. That's what "live cultures" on the label means.
    examples:
      - good bacteria?
      - probiotics
      - are all bacteria bad
      - is there good bacteria
      - can germs be good for you
      - are all microbes harmful
      - do all bacteria make you sick
      - what do good bacteria do
      - helpful microbes
      - is bacteria always bad
      - i thought all germs were bad
      - the poster says most microbes are harmless is that true
      - why is there bacteria in yogurt
      - do we need bacteria
      - wat r probiotics
      - so some bacteria actually help us right
      - Are any microorganisms beneficial?
      - i dont get how bacteria can be good
      - are there good viruses
      - whats gut bacteria for
      - ok my mom drinks this kombucha stuff and says it has healthy bacteria is that a real thing
      - what would happen if we killed all the bacteria
      - do bacteria help with digestion
      - is every germ dangerous
      - name a useful microbe
      - are there friendly bacteria
      - whats the microbiome
      - do i have bacteria in me right now even tho im healthy
      - bro theres no way bacteria is good for u
      - can bacteria be harmless
      - good vs bad bacteria
      - how do microbes help people
      - is cheese made with bacteria
      - idk if all microbes are bad or just some
      - does bacteria do anything useful
      - the scientist said not every microbe is a bad guy what did she mean
      - are most bacteria safe
      - why do we have bacteria in our stomach
      - could we live without microbes
      - tell me about the good kind of bacteria
      - is it ok to eat the bacteria in yogurt
      - wait i read that we have trillions of bacteria inside us so why arent we all sick
      - are there any nice germs
      - what foods have good bacteria
      - do microbes help the environment
      - all bacteria are evil right
      - benefits of bacteria
      - can some germs protect you
      - is there such a thing as healthy bacteria
      - which bacteria are the good guys
      - hey so if germs are so bad why dont we just get rid of every single one
      - do all microbes cause disease
      - how many bacteria are actually harmful
      - are bacteria good or bad
      - my little sister thinks every germ will hurt her is she right
      - what are microbes good for
      - not all bacteria r bad?
      - can bacteria keep you healthy
      - um the book said something about helpful ones living in your gut can u explain
      - do humans use bacteria for anything
      - all bacteria are evil
      - any germs on our side
      - should we just kill every microbe on earth
      - not the bad bacteria the nice ones
      - exist bacteria who is friend
      - my nan drinks these little yogurts with live bacteria in on purpose is she mad
      - goodie germs
      - probyotiks
      - are there chill bacteria
      - is every single mike robe bad for you
      - would we die with no bacteria
      - helper bugs in ur tummy
      - every germ makes you sick
      - bacteria in cheese is ok??
      - useful microbes?
      - do any bacteria not cause disease
      - hero bacteria
      - why would anyone want bacteria in their gut
      - r all bakterya opps
      - is microbe always pathogen
      - what have germs ever done for us
      - harmless germs exist?
      - if im full of bacteria why am i not dead are some fine
      - frendly baktiria
      - microbiome is wat
      - all microbe is danger or only some
      - do bacteria do any good jobs
      - theres no such thing as a good germ

  concept.cell:
    label: cells
    replies:
      - A cell is the smallest unit of life. Every living thing is made of cells. A bacterium is just one, and you have trillions.
      - Cells are the tiny building blocks of living things. Each has a thin outer membrane, a jelly-like inside, and DNA that holds its instructions.
      - Think of a cell as a tiny living factory. It takes in food, makes energy and can divide. Plants, animals and bacteria are all made of cells.
    simple: Cells are the tiny pieces that all living things are made of.
    follow_ups:
      why: Living things need cells because cells do the work of life. They turn food into energy, build parts and make new cells.
      more: Your cells keep their DNA in a nucleus and get energy from mitochondria. A membrane controls what goes in and out. Bacterial cells are simpler, with no nucleus.
      example: Your muscle cells pull, your nerve cells carry messages, and your red blood cells carry oxygen.
      cause: New cells come from older cells. One cell copies its DNA and divides into two.
      duration: Cells last different amounts of time. Those lining your gut live a few days, while many brain cells last your whole life.
      size: Most cells are too small to see. A typical human cell is about ten times wider than a bacterium.
      alive: Cells are alive. A cell is the smallest thing that can take in food, grow and reproduce.
    examples:
      - cell
      - cells?
      - what is a cell
      - what are cells
      - whats a cell made of
      - are cells alive
      - what do cells do
      - define cell
      - tell me about cells
      - wat is a cell
      - i dont get what cells are
      - the book says one celled whats a cell
      - are we made of cells
      - whats the smallest unit of life
      - what does single celled mean
      - so cells are like building blocks right
      - What is inside a cell?
      - explain cells pls
      - how many cells do people have
      - whats a nucleus
      - ok everything in this library keeps saying cell this cell that and idk what it means
      - do plants have cells
      - is a cell the same as an atom
      - parts of a cell
      - what does unicellular mean
      - cell like a jail cell?
      - why do we need cells
      - what are living things made out of
      - bro what even is a cell
      - what do cells look like
      - is everything made of cells
      - whats a cell membrane
      - i thought cells were only in blood
      - cell meaning
      - the scientist talked about cells and i got lost
      - do all living things have cells
      - what r the tiny blocks that make up your body
      - can u describe a cell
      - we did cells in 7th grade but i forgot all of it
      - what is multicellular
      - are there different types of cells
      - where are my cells
      - a cell is what exactly
      - how do cells work
      - does a cell have dna
      - is my skin made of cells
      - whats cytoplasm
      - i wanna know about human cells
      - do rocks have cells
      - what does cellular mean
      - hey it says viruses go inside cells but i dont know what the cell part is
      - give me an example of a cell
      - do cells die
      - how big is a human cell
      - wait sorry before we keep going can u remind me what a cell is
      - whats an organelle
      - idk what a cell is tbh
      - are cells tiny living things
      - um for my vocab sheet i need the word cell in science
      - what makes something a cell
      - not a phone cell the biology one
      - the tiny lego bits bodies r made of
      - sell meaning in science
      - cells are the same as atoms
      - what is cellule
      - teacher said were all made of trillions of little boxes and i was off that week what are they
      - it says bacteria are one cell but whats a cell
      - body bricks
      - wat r sells
      - so what is a cell like not jail
      - am i made of cells fr
      - smallest living unit
      - cells alive?
      - only humans have cells
      - not the virus the cell it goes into whats that
      - single celled means
      - cell is what thing please
      - whats in a cell
      - a cell is a germ right or what is it
      - building blocks of life thing
      - cellz explain
      - unicellular??
      - what do cells do all day
      - is a cell a little bag of goo
      - ppl keep saying cell and im lost on that word
      - what r living things built from
      - why we have the cells
      - selz in ur body r wat

  concept.symptom:
    label: what a symptom is
    replies:
      - A symptom is a change in your body that shows you're sick, like a fever, a cough or a stomachache. Symptoms are clues to which disease someone has.
      - Symptoms are the things a sick person feels or notices, such as pain, nausea or tiredness. They aren't the disease itself, but they point to it.
      - The word symptom means a signal that something is wrong in the body. Each disease has its own pattern of symptoms, which helps doctors tell diseases apart.
    simple: A symptom is something that shows you're sick, like a cough.
    follow_ups:
      why: Symptoms happen because germs damage the body, and because the body fights back. A fever, for instance, makes life harder for many germs.
      more: Different diseases can share a symptom, so one is rarely enough to go on. Look at the whole pattern, and at what's missing too.
      example: With a cold, the runny nose and sore throat are symptoms. The cold itself is the disease.
      cause: Symptoms are caused by the damage a disease does, or by your immune system fighting it.
      treatment: Rest, fluids and some medicines can ease symptoms. Curing the disease means dealing with whatever is causing them.
      spread: Symptoms don't spread, but the germs behind them can. Coughing and vomiting help germs reach other people.
      danger: Most symptoms are mild and pass. Serious ones, like trouble breathing, need an adult and a doctor right away.
      duration: Symptoms can last hours or weeks, depending on the disease. How long they last is a clue in itself.
      onset: Symptoms usually start hours or days after a germ gets in. That wait is called the incubation period.
    examples:
      - symptom?
      - symptom meaning
      - what is a symptom
      - what does symptom mean
      - whats a symptom
      - define symptom
      - what does the word symptoms mean
      - i dont get what symptom means
      - wat is a symptom
      - idk what a symptom is
      - the nurse said to ask about symptoms but what does that word mean
      - is a symptom the same as a disease
      - so a symptom is like a sign ur sick right
      - does a headache count as a symptom
      - What is meant by symptom?
      - explain the word symptom pls
      - whats the word for the things you feel when youre sick
      - give me an example of a symptom
      - never heard of a symptom
      - symptom definition
      - ok everyone in here keeps saying symptoms and i feel dumb but i dont know that word
      - is coughing a symptom or a sickness
      - whats the difference between a sign and a symptom
      - what counts as a symptom
      - why do doctors care about symptoms
      - bro what even is a symptom
      - i thought symptom meant the germ
      - is a symptom like a side effect
      - the poster says listen to the symptoms whats a symptom
      - what do they mean by symptoms
      - symptom is what exactly
      - can u put symptom in easier words
      - another word for symptom
      - is being tired considered a symptom
      - why do we get symptoms
      - english is not my first language what is symptom
      - does symptom mean how you feel
      - what kind of thing is a symptom
      - how is a symptom different from an illness
      - use symptom in a sentence
      - hey i have to do vocab for science and the first word is symptom
      - what makes something a symptom
      - is a symptom the cause or the effect
      - i forgot what symptoms means
      - symptoms means clues that youre ill?
      - meaning of symptoms
      - can a symptom be something you cant see
      - what r symptoms like in general
      - what do u call stuff like fever and coughing and rashes
      - help me understand the term symptom
      - wait before i talk to the sick people i should prob know what a symptom even is
      - is symptom a medical word
      - what does symptomatic mean
      - is pain a type of symptom
      - um my partner says symptom means medicine thats wrong right
      - whats symptom stand for
      - are symptoms and diseases different things
      - remind me what the word symptom is
      - so the book uses symptom like ten times and never says what it means
      - how would you describe what a symptom is
      - not their symptoms i mean what the word means
      - simtum meaning
      - symptom is another word for disease
      - whats the word for signs ur sick
      - what means sintoma
      - nurse keeps going symptoms this symptoms that and im too embarrassed to ask what the word is
      - sick clues whats the proper name
      - simp tums what are those
      - is dying a symptom or what counts
      - symptom = cause right
      - sumtoms??
      - does a cough count as a symptom
      - whats symptom in normal english
      - symptoms are the medicine you take
      - symptom vs illness
      - dont list them just define symptom
      - bruh wat does symptom even mean
      - name for stuff like fever and rash that shows ur ill
      - cimptem is what
      - i not know this word symptoms
      - worksheet says symptoms whats that word
      - symptomatic means
      - is a symptom something you feel
      - symptom is only when it hurts yes
      - symptom def
      - is the symptom the germ
      - body warning signs are called what
      - i know what pathogen means but not symptom

  concept.transmission:
    label: how diseases spread
    replies:
      - Diseases spread when germs travel to a new person. They can ride in coughs and sneezes, on hands and surfaces, in food and water, or through bites. That's called transmission.
      - Transmission means a germ getting from its source into someone. The main routes are air, touch, food, water and animals. A disease that passes between people is called contagious.
      - You can catch germs by breathing them in, swallowing them, or touching something and then your face. Each disease has its own ways of spreading, and not all pass between people.
    simple: Germs move to people through air, touch, food and water.
    follow_ups:
      why: Diseases spread because germs leave a sick body in coughs, vomit or poop, and can survive long enough to reach someone else.
      more: How a disease spreads is a clue. If only people who shared a meal get sick, suspect food. If their roommates get sick later, it may pass between people.
      example: Someone with a cold sneezes into a hand and opens a door. You touch the handle and rub your eye, and the virus has spread.
      spread: Germs spread by air, touch, food, water and bites. They get in through your mouth, nose, eyes or a cut.
      prevention: You can block the spread of disease by washing hands, covering coughs, cooking food well and staying home when sick.
      cause: Diseases that spread are caused by pathogens. Illnesses that don't come from germs, like asthma, can't be caught.
      danger: A disease that spreads easily isn't always a dangerous one. Colds spread fast but are mild.
      duration: How long someone can spread a disease depends on the germ. It's often several days, and can begin before they feel sick.
    examples:
      - transmission?
      - contagious
      - how do diseases spread
      - how do germs get from one person to another
      - what does transmission mean
      - how do people catch a disease
      - can you get sick from touching someone
      - what does contagious mean
      - do germs travel in the air
      - how do viruses spread
      - i dont get how sickness moves between people
      - the nurse said it could be transmitted whats transmitted
      - can sneezing spread germs
      - wat does airborne mean
      - so u catch stuff when ppl cough on you right
      - How are infections passed on?
      - ways germs spread
      - can animals give you diseases
      - explain how illness spreads pls
      - are all diseases contagious
      - ok so like my whole family got sick one after another last winter how does that happen
      - can u get sick from sharing a drink
      - how do germs get into your body
      - what does infectious mean
      - can mosquitoes spread disease
      - idk how people get infected
      - how does bacteria get passed around
      - can germs spread on doorknobs
      - bro how do u even catch a disease
      - whats direct contact
      - can you catch something just by being near a sick person
      - i thought you get sick from being cold not from other people
      - disease spread
      - the poster says germs travel how do they travel
      - whats a vector
      - can kissing spread germs
      - how far do germs go when you cough
      - what does person to person mean
      - my friend was coughing all over the keyboard can that give me what he has
      - how are pathogens transmitted
      - whats it called when a disease goes from one person to the next
      - can diseases spread through water
      - how fast can germs spread
      - tell me how infections get around
      - can a sickness jump to someone else
      - why do some diseases spread so easily
      - do germs spread by shaking hands
      - modes of transmission
      - how does someone get infected in the first place
      - is contagious the same as infectious
      - hey i was wondering since its an island how would a disease even get passed to people
      - can you pass on germs by talking
      - what is a communicable disease
      - how do u give someone ur cold
      - wait the book said something about droplets spreading stuff and i didnt follow
      - can diseases be spread by blood
      - how do germs hop between ppl
      - what makes an illness catching
      - um for the class question i need three ways a disease can be passed along
      - could u catch germs off a toilet seat
      - how does sick jump from one guy to another
      - u catch stuff from being cold
      - not how germs multiply how they get to other people
      - how the illness go from me to my friend
      - first my sister got ill then dad then me and we barely hung out how does that happen
      - catchy diseases how
      - tranzmishun
      - can a sneeze kill someone across the room like do germs go that far
      - contayjus means
      - how do germs travel with no legs
      - can u catch things off a door handle
      - airborne?
      - how ppl be catching stuff
      - so how do diseases get past from person to person
      - germ hopping
      - sharing a drink gives u their germs?
      - you can only get ill by touching someone
      - not preventing it how does disease get around
      - can animals give us their sickness
      - infectious meaning
      - how do germs get inside u
      - kissing spreads germs?
      - can u catch a disease off a dead body
      - how deseez spred
      - ways of passing it on
      - do mosquitos carry illness to people
      - how does a virus find its next victim
      - sickness is moving by the air?

  concept.contamination:
    label: contamination
    replies:
      - Contaminated means something harmful, like germs or toxins, has gotten in. Food gets that way from dirty hands, unclean water or raw meat, and it can still look and smell fine.
      - Contamination is when germs end up where they shouldn't be. They can reach food on the farm, in rinse water, or from unwashed hands and knives in the kitchen.
      - Food or water is contaminated when it carries something that can make you sick. Germs get in from animals, dirty water or hands. You usually can't tell without a test.
    simple: Contaminated means it has bad germs in it.
    follow_ups:
      why: Food gets contaminated because germs live in animals, soil, water and people, and a single touch can move them onto it.
      more: Cross-contamination is when germs move from one food to another, often on a knife or cutting board. Contaminated isn't the same as spoiled, since the food may seem fresh.
      example: If you cut raw meat and then slice a tomato with the same unwashed knife, the tomato can become contaminated.
      cause: Contamination is caused by germs or toxins getting into food or water, often from raw meat, animal waste or unwashed hands.
      spread: Contamination spreads on hands, knives, cutting boards and dripping meat juices, and in dirty water.
      prevention: To prevent contamination, wash hands and tools, keep raw meat apart, cook food through and chill leftovers.
      treatment: Contaminated food should be thrown out, because cooking doesn't destroy every toxin. Boiling kills the germs in contaminated water.
      symptoms: Contaminated food often causes cramps, diarrhea or vomiting, but the exact symptoms depend on the germ.
      danger: Contaminated food can make people very sick even when it tastes fine. Most recover, but some need a hospital.
      onset: Contaminated food can make you sick within hours, or it may take days or weeks. It depends on the germ.
    examples:
      - contaminated?
      - contamination
      - what does contaminated mean
      - how does food get contaminated
      - whats contamination
      - how do germs get in food
      - what is cross contamination
      - define contaminated
      - wat does contaminate mean
      - can water be contaminated
      - i dont get what contaminated means
      - the cook said something might be contaminated whats that word
      - so contaminated means it has germs in it right
      - can you tell if food is contaminated by looking
      - is contaminated the same as rotten
      - How does bacteria end up in our food?
      - explain contamination pls
      - what makes food unsafe to eat
      - does contaminated food taste different
      - how does meat get germs on it
      - ok so the kitchen looks super clean so how would germs even get into the food
      - can food look fine and still have germs
      - idk what contamination is
      - how do vegetables get contaminated
      - can dirty hands contaminate food
      - bro what even is contaminated
      - does contaminated mean poisoned
      - why is raw meat full of germs
      - what does tainted mean
      - how does water get germs in it
      - i thought food was only bad if it smelled bad
      - the poster says keep raw meat separate how does it contaminate stuff
      - contaminated meaning
      - can a cutting board get germs onto food
      - what causes food contamination
      - whats a contaminant
      - if food falls on the floor is it contaminated
      - my mom always freaks out about using the same knife for raw chicken and salad how come
      - how does food go bad with germs
      - what do u call it when germs get into something you eat
      - can flies contaminate food
      - what happens if you eat something contaminated
      - is contaminated just a fancy word for dirty
      - how does food poisoning get in the food
      - where do the germs in food come from
      - can one food contaminate another
      - tell me about contaminated food
      - does leaving food out make it contaminated
      - what does foodborne mean
      - how can a drink get infected
      - hey i keep seeing the word contaminated everywhere and im not sure about it
      - can frozen food be contaminated
      - what is food poisoning
      - contaminated is what exactly
      - wait how would lettuce get germs if its just a plant growing in a field
      - how does milk get contaminated
      - another word for contaminated
      - can stuff besides food be contaminated
      - um we need to explain how food becomes contaminated for class can u help
      - why does food get germy
      - how do germs end up in ur dinner
      - kontamanated
      - contaminated just means out of date
      - not which food i mean how food gets germy
      - how the food become dirty with microbe
      - dad cut raw meat then salad with the same knife and mum went mental why is that bad
      - germified food how
      - if it smells fine it cant have germs in
      - con tam in ate it what does that mean
      - how does lunch turn deadly
      - tainted means
      - cross contam?
      - five second rule real?
      - how do the nasties get in drinking water
      - scanner said contaminated i just need the word meaning
      - do flies make food unsafe
      - how food get all sus n infected
      - is contaminated same as poisoned
      - what is meaning contaminate
      - not people catching it how does FOOD catch it
      - raw meat juice dripping on stuff
      - dirty hands put germs on food?
      - contamnashun is wat
      - why is food left out overnight risky
      - can clean looking food be germy
      - how does poop get in food
      - chopping board germs
      - how would bacteria get into a sandwich

  concept.incubation:
    label: the incubation period
    replies:
      - The incubation period is the time between a germ getting in and the first symptoms. It can be hours, days or weeks, because germs need time to multiply.
      - People don't get sick right away. Germs have to build up first, and that quiet wait is called incubation. Depending on the germ, it takes hours to weeks.
      - Incubation is the delay between catching a germ and feeling ill, often a few days. You feel fine while it multiplies, so the last meal isn't always to blame.
    simple: Incubation is the wait between catching a germ and feeling sick.
    follow_ups:
      why: There's an incubation period because a few germs can't do much. They have to multiply before you notice anything.
      more: Each disease has a typical incubation period, so investigators count backward from the first symptoms to work out when people were infected.
      example: If you catch a cold on Monday and start sneezing on Wednesday, the incubation period was two days.
      duration: Incubation lasts from a few hours to several weeks for most common germs. For a cold, it's about one to three days.
      onset: Symptoms start when the incubation period ends, which may be hours, days or weeks after infection.
      symptoms: There are no symptoms during incubation. The first symptom marks its end.
      spread: Some diseases can spread during the incubation period, before the person knows they're sick.
      danger: Incubation doesn't hurt, but it can be risky for others, since someone who feels fine may already be passing on germs.
    examples:
      - incubation?
      - incubation period
      - what is incubation
      - whats an incubation period
      - how long does it take to get sick after you catch a germ
      - why dont you get sick right away
      - what does incubate mean
      - define incubation period
      - do symptoms start immediately
      - wat is incubation time
      - i dont get what incubation means
      - the nurse said incubation period whats that
      - can you be infected and not feel sick yet
      - so theres a wait before u feel sick right
      - How soon after infection do symptoms appear?
      - explain incubation pls
      - why is there a delay before symptoms
      - how long after eating bad food do u get sick
      - is incubation like with eggs
      - whats the time between catching something and feeling it called
      - ok so one patient said she felt fine for two days after eating how come it took so long
      - can it take days to get sick
      - idk what incubating is
      - what are the germs doing before you feel sick
      - bro why does it take so long for symptoms to kick in
      - i thought food poisoning hits instantly
      - do all diseases have the same incubation period
      - how long can germs hide in you before you notice
      - incubation meaning
      - could something i ate last week make me sick today
      - the poster says the last meal is not always to blame why not
      - how long is incubation
      - are you contagious during incubation
      - why do some people get symptoms later than others
      - whats the gap between infection and illness
      - how fast do germs make you feel bad
      - does it take a while for a virus to kick in
      - my cousin was around a sick kid monday and only got sick friday is that normal
      - tell me about the incubation period
      - can u have a disease and not know it yet
      - when do symptoms show up after being exposed
      - why does incubation time matter
      - do you feel anything while its incubating
      - how many days till an infection shows
      - is the incubation period how long youre sick
      - incubation is what exactly
      - does sickness start the second germs get in
      - how come they didnt get sick the same day they ate
      - longest incubation period
      - what does onset time mean
      - hey the book has a part about hours or weeks before it starts and i dont understand the waiting thing
      - how long before you know youre infected
      - why would germs wait to make you ill
      - time from exposure to symptoms
      - wait so if i swallowed a germ right now when would i actually feel it
      - give me an example of incubation
      - whats the quiet stage before you get sick
      - can symptoms be delayed
      - um the scientist asked me about incubation and i just guessed what is it really
      - remind me what incubation is
      - why dont u get sick straight away
      - inkyubashun
      - incubation is only for eggs
      - not how long ur ill how long BEFORE ur ill
      - why i eat today but sick only after two day
      - my cousin coughed on me monday and i was fine till thursday what was going on in between
      - germ loading time
      - the waiting bit before symptoms
      - in cube nation period what is it
      - can u be infected and doomed and not know yet
      - sick lag
      - u get ill the second a germ goes in
      - why do symptoms show up late
      - what r germs doing while u still feel fine
      - time from catching to puking is called
      - not symptoms the gap before them
      - incubating means
      - why the illness be buffering
      - sneaky phase of infection
      - how long till germs kick in
      - delayed sickness why
      - so its always the last thing you ate that made u ill
      - inkubation time is what please
      - can it take a week to feel it after catching smth
      - germ countdown
      - why isnt infection instant
      - how much days between infect and feel bad
      - quiet stage before ur poorly

  concept.outbreak:
    label: outbreaks and epidemics
    replies:
      - An outbreak is when more people than usual get the same disease in one place. A bigger one is an epidemic, and one that spreads around the world is a pandemic.
      - When a disease suddenly hits a group of people in one area, that's an outbreak. An epidemic covers a larger region, and a pandemic crosses continents.
      - Outbreak means a sudden rise in cases of one illness, like at a school or on an island. Epidemics are large outbreaks, and pandemics are worldwide ones.
    simple: An outbreak is when lots of people in one place get the same sickness.
    follow_ups:
      why: Outbreaks happen because many people meet the same germ, either from one shared source or by passing it to each other.
      more: Scientists who investigate outbreaks are called epidemiologists. They compare what sick and healthy people ate and did, then test the likely source.
      example: In 1854, a cholera outbreak in London was traced to one water pump by mapping where the sick people lived.
      cause: An outbreak usually starts with contaminated food or water, or with one contagious person in a group.
      spread: An outbreak grows as more people use the same contaminated source, or as sick people pass the germ on.
      treatment: To end an outbreak, find the source and remove it, care for the sick, and block the germ's way of spreading.
      prevention: Clean water, safe cooking, handwashing and vaccines prevent most outbreaks.
      danger: Outbreaks can be mild or serious, depending on the disease. Finding the source quickly keeps more people safe.
      duration: An outbreak can last days or months. It ends when new cases stop appearing.
    examples:
      - outbreak?
      - epidemic
      - pandemic meaning
      - what is an outbreak
      - whats an epidemic
      - what does outbreak mean
      - difference between epidemic and pandemic
      - define epidemic
      - how do outbreaks start
      - wat is a pandemic
      - i dont get what an outbreak is
      - the nurse said we have an outbreak whats that mean
      - so an outbreak is when lots of ppl get sick right
      - how many people have to be sick for it to be an outbreak
      - Is an outbreak the same as an epidemic?
      - explain epidemics pls
      - what do you call it when a bunch of people get the same disease
      - was covid an epidemic
      - idk what epidemic means
      - what counts as an outbreak
      - ok so at the start it said theres an outbreak on the island and i just clicked past it what is that word
      - is outbreak like a breakout
      - tell me about outbreaks
      - whats an epidemiologist
      - bro what even is an epidemic
      - which is bigger an outbreak or a pandemic
      - i thought outbreaks were only in zombie movies
      - why do epidemics happen
      - give me an example of an outbreak
      - can three people be an outbreak
      - the poster talks about outbreak detectives whats an outbreak
      - how do epidemics end
      - outbreak definition
      - are outbreaks dangerous
      - what makes something a pandemic
      - whats the word for a disease going all around the world
      - does an epidemic have to be a virus
      - half my school was out sick once would that be called an outbreak
      - what is epidemiology
      - epidemic is what exactly
      - when does an outbreak turn into an epidemic
      - how long do outbreaks last
      - what happens in an epidemic
      - can u describe an outbreak
      - never heard the word epidemic
      - do outbreaks happen in real life
      - what does endemic mean
      - outbreak vs epidemic
      - who studies outbreaks
      - is an epidemic a kind of disease
      - hey my grandma was talking about the polio epidemic and i wondered what epidemic really means
      - what r outbreaks
      - how do scientists know its an outbreak
      - another word for outbreak
      - wait the scientist used the word epidemic or something like that and i didnt know it
      - whats a disease outbreak
      - famous epidemics
      - is a whole town getting ill at once called something
      - um for my notes what should i write for outbreak in my own words
      - remind me what a pandemic is
      - when loads of ppl get ill at once whats that called
      - outbrake meaning
      - outbreak is when u escape prison right
      - not how it spreads what the word outbreak means
      - what is epidemia
      - half my year was off sick last winter and the letter home said outbreak what does that actually mean
      - epademmick
      - does epidemic mean everyone dies
      - sick wave in one town name
      - epi demic what is that
      - pandemic vs epidemic
      - how many ppl makes it an outbreak
      - outbreaks only happen with zombies
      - mass sickness word
      - outbreak?? like spots?
      - one person ill is outbreak?
      - yo wdym by an outbreak in science
      - many people same sick same place how to call
      - is an outbreak a kind of germ
      - owtbrayk
      - whats a pandemic
      - who decides its an epidemic
      - cluster of cases means
      - is an outbreak like a mini plague
      - i know what a disease is but not an epidemic
      - out break def
      - when does an outbreak count as over
      - epidemic is a type of medicine

  concept.immune_system:
    label: the immune system
    replies:
      - Your immune system is your body's defense against germs. White blood cells hunt them down and make antibodies that stick to them. It even remembers germs for next time.
      - Your body fights infection in layers. Skin, mucus and stomach acid block most germs. Then the immune system's white blood cells and antibodies attack any that get through.
      - The immune system is a team of cells that spots germs and destroys them. Some cells swallow invaders, others tag them with antibodies, and a fever helps slow them down.
    simple: Your immune system is the part of your body that fights germs.
    follow_ups:
      why: You need an immune system because germs get in every day. You sometimes still get sick, since it takes days to learn to fight a new one.
      more: After an infection, the immune system keeps memory cells. If the same germ returns, they attack so fast that you may never feel sick. That's immunity.
      example: When a cut gets red and warm, that's your immune system rushing white blood cells there to fight germs.
      symptoms: Fever, swelling and tiredness are often signs that your immune system is hard at work.
      prevention: Sleep, healthy food, exercise and vaccines all help your immune system keep you well.
      treatment: Your immune system clears many infections by itself. Rest and fluids support it, and medicine helps when it needs backup.
      danger: A weak immune system makes infections more dangerous. It can also overreact to harmless things, which causes allergies.
      duration: The immune system takes about a week or two to make antibodies against a new germ. Its memory can last for years.
      alive: The immune system's white blood cells are alive. Antibodies aren't, since they're proteins that those cells make.
    examples:
      - immune system
      - antibodies?
      - immunity
      - what is the immune system
      - how does your body fight germs
      - what are white blood cells
      - what do antibodies do
      - what does immune mean
      - how does the body fight off infection
      - wat is an antibody
      - i dont get how the immune system works
      - the nurse said their bodies are fighting it how
      - so white blood cells attack germs right
      - why do we get fevers
      - How does the human body defend itself against disease?
      - explain immunity pls
      - can your body kill a virus by itself
      - where is the immune system
      - how do u get better without medicine
      - what fights germs inside you
      - ok so i hardly ever get sick and my sister always does is that an immune system thing
      - whats a weak immune system
      - idk what antibodies are
      - does skin protect you from germs
      - bro how does ur body even know theres a germ
      - i thought fever was bad but it helps fight stuff?
      - tell me about the bodys defenses
      - why cant you get chickenpox twice
      - do white blood cells eat bacteria
      - how do i make my immune system stronger
      - the book says the body remembers germs how
      - what happens when a germ gets inside your body does something attack it
      - is the immune system an organ
      - what are t cells
      - immune response meaning
      - why do we still get sick if we have an immune system
      - does snot help fight germs
      - i saw this cartoon where little cells battle germs in your blood is that real
      - whats an antigen
      - how does your body heal from an infection
      - can you be immune to a disease
      - what does the immune system do
      - does stomach acid kill germs
      - white blood cells
      - what r the soldier cells in your blood
      - how long does the body take to beat a virus
      - what if someone had no immune system
      - can u describe how we fight sickness naturally
      - does everyone have an immune system
      - immune system is what exactly
      - hey the poster or the book or whatever mentioned defenses in your body and i wanna know what those are
      - how are antibodies made
      - does sleep help your body fight infection
      - how do we become immune
      - wait if germs are everywhere then whats stopping them inside us from taking over
      - why does a cut get pus and swell up
      - parts of the immune system
      - can the body fight back against bacteria
      - um we have a test on the immune system friday can u give me the basics
      - how does my body get rid of pathogens
      - how does ur body kill germs by itself
      - imyoon sistem
      - not medicine i mean ur own defences
      - the little army in ur blood
      - how body is fighting the microbe
      - i had a cold and took nothing and it just went away so what got rid of it
      - white blood thingies
      - antibodies not antibiotics
      - a moon system what does it do
      - do my cells murder germs
      - body antivirus
      - immune system is an organ near ur stomach
      - why dont we die from every germ
      - how does my body clap back at viruses
      - anty bodys
      - does fever cook the germs
      - how does ur body remember a germ
      - what eats bacteria inside us
      - immunity means
      - no vaccine no pills how do u still beat an infection
      - germ police in ur body
      - imune sistim how work
      - t cells?
      - why do some ppl fight off bugs quicker
      - how does my body know a germ is an enemy
      - what if u had no immune system would u die
      - inner bodyguards
      - who protect inside when virus enter

  concept.vaccine:
    label: vaccines
    replies:
      - A vaccine trains your immune system with a harmless version or piece of a germ. If the real germ shows up later, your body is ready to fight it fast.
      - Vaccines are like practice for your body. They safely show it what a germ looks like, so it makes antibodies ahead of time. They prevent disease rather than cure it.
      - A vaccine, usually a shot, teaches your body to recognize one germ before you meet it. There are vaccines for some viruses and some bacteria.
    simple: A vaccine teaches your body to fight a germ before you catch it.
    follow_ups:
      why: Vaccines work because your immune system has a memory. Once it has practiced on a harmless copy, it attacks the real germ much faster.
      more: When most people are vaccinated, a germ struggles to find anyone to infect. That's herd immunity, and it protects those who can't get the vaccine.
      example: Vaccines protect against measles, polio and tetanus. A vaccine wiped out smallpox worldwide.
      symptoms: A vaccine may give you a sore arm, tiredness or a mild fever for a day or two. That's your immune system practicing.
      treatment: Vaccines don't usually treat someone who's already sick. They work best before the germ arrives.
      prevention: Vaccines prevent many infections, and often make an illness milder if you do catch it.
      danger: Vaccines are carefully tested and very safe. A sore arm is common, and serious reactions are rare.
      duration: Some vaccines protect you for life. Others fade or the germ changes, so you need a booster.
      onset: A vaccine takes about two weeks to build protection.
      alive: Most vaccines contain nothing alive. A few use a germ that's been weakened so it can't cause the disease in healthy people.
    examples:
      - vaccine
      - vaccines?
      - vaccination
      - what is a vaccine
      - how do vaccines work
      - why do we get shots
      - whats in a vaccine
      - are vaccines safe
      - do vaccines cure you
      - wat does vaccinated mean
      - i dont get how a shot stops you from getting sick
      - the nurse mentioned vaccines what r they
      - so a vaccine has a dead germ in it right
      - can a vaccine make you sick
      - What does a vaccination do?
      - explain vaccines pls
      - whats a booster
      - do vaccines work on bacteria
      - is there a vaccine for everything
      - what is immunization
      - ok i had to get like three shots before 7th grade and nobody told me what they actually do
      - does a vaccine help if youre already sick
      - idk what a vaccine is
      - why does my arm hurt after a shot
      - bro why would they put germs in u on purpose
      - i thought vaccines were medicine for when ur ill
      - tell me about vaccines
      - how long does a vaccine last
      - who invented vaccines
      - whats herd immunity
      - the book says vaccines train your body how
      - can you still get sick after a vaccine
      - vaccine definition
      - are shots and vaccines the same
      - how are vaccines made
      - whats the injection that keeps you from catching a disease
      - do vaccines make antibodies
      - my uncle says vaccines dont do anything is that true
      - why do babies need so many shots
      - vax meaning
      - do vaccines kill viruses
      - why do you need some vaccines more than once
      - does a vaccine make you immune
      - name some vaccines
      - is a vaccine always a needle
      - what r vaccines for
      - do vaccines have side effects
      - can u describe how vaccinating works
      - whats an mrna vaccine
      - vaccines are what exactly
      - hey vaccine is one of the choices on my sheet but i dont really know what it does
      - are vaccines important
      - how fast does a vaccine start working
      - whats the point of getting vaccinated
      - wait i hate needles so much why do we even need them to not get diseases
      - does the vaccine give u the disease
      - how does the covid shot work
      - is a vaccine a cure or prevention
      - um the scientist quiz had a vaccine question and i wanna understand it
      - remind me how vaccines help
      - the needle that stops u getting ill
      - vakseen
      - vaccines cure you once ur sick
      - not antibiotics the jab
      - how works the vacuna
      - we all lined up in the hall for injections and my mate fainted and nobody said what they even do
      - anti sick stab
      - are shots poison
      - vax scene how does it work
      - why inject germs on purpose
      - jabs do what
      - booster?
      - vaccines give you the disease
      - can a vaccine kill u
      - is the vax legit how it work
      - imunizashun
      - not the immune system the shot that trains it
      - do vaccines work on bacteria too
      - whats in the syringe babies get
      - why i need injection if i am not sick
      - practice germs they put in ur arm
      - waxine meaning
      - do jabs wear off
      - dead virus in a needle??
      - inoculation is wat
      - why isnt there a shot for everything
      - vaccinated means u can never get ill
      - how do shots give u a shield

  concept.antibiotic:
    label: antibiotics
    replies:
      - Antibiotics are medicines that kill bacteria or stop them from growing. They don't work on viruses, so they can't cure a cold.
      - An antibiotic, like penicillin, fights infections caused by bacteria. It does nothing to viruses, and not every bacterial infection needs one.
      - Antibiotics attack parts that only bacteria have, such as their cell walls. That's why they can cure strep throat but are useless against viruses.
    simple: Antibiotics are medicine that kills bacteria, but not viruses.
    follow_ups:
      why: Antibiotics work by breaking parts of bacteria, like their cell walls. Viruses don't have those parts, so there's nothing to attack.
      more: When antibiotics are overused, the toughest bacteria survive and multiply. That's antibiotic resistance, and it makes infections harder to cure.
      example: Penicillin was the first widely used antibiotic, and it came from a mold. Amoxicillin is one often given for ear infections.
      treatment: Antibiotics treat bacterial infections like strep throat. They don't treat viruses, and for some gut infections they can make things worse.
      symptoms: Antibiotics can cause side effects like an upset stomach or a rash, partly because they kill helpful bacteria too.
      prevention: Antibiotics aren't meant for everyday prevention. Taking them only when a doctor says so helps keep them working.
      danger: Antibiotics are usually safe when a doctor prescribes them. Some people are allergic, so never take anyone else's.
      duration: Antibiotics often start helping in a day or two. People usually take them for several days or more, exactly as the doctor says.
      onset: Antibiotics begin attacking bacteria within hours, but it often takes a day or two to feel better.
    examples:
      - antibiotics
      - antibiotic?
      - penicillin
      - what are antibiotics
      - how do antibiotics work
      - do antibiotics kill viruses
      - whats an antibiotic
      - why dont antibiotics work on viruses
      - what do antibiotics treat
      - wat r antibiotics for
      - i dont get what antibiotics do
      - the nurse said antibiotics dont always help why
      - so antibiotics only kill bacteria right
      - can you take antibiotics for a cold
      - What is antibiotic resistance?
      - explain antibiotics pls
      - whats the medicine that kills bacteria
      - are antibiotics safe
      - is an antibiotic the same as a vaccine
      - what is amoxicillin
      - ok i had an ear infection and got this pink bubblegum medicine antibiotic something what does it do
      - do antibiotics cure everything
      - idk what an antibiotic is
      - why do you have to finish all your antibiotics
      - bro what even r antibiotics
      - i thought antibiotics work on any germ
      - tell me about penicillin
      - do antibiotics kill good bacteria too
      - who discovered antibiotics
      - whats a superbug
      - the book says no antibiotics but what are they
      - when do you need antibiotics
      - antibiotic definition
      - are antibiotics pills
      - can bacteria become resistant to medicine
      - is tylenol an antibiotic
      - how long do antibiotics take to work
      - my doctor wouldnt give me antibiotics when i was sick and my dad got mad why wouldnt she
      - are antibiotics and antibodies the same
      - what happens if u take too many antibiotics
      - would antibiotics help with a virus
      - where do antibiotics come from
      - name an antibiotic
      - do antibiotics have side effects
      - is there a drug for bacterial infections
      - antibiotics are what exactly
      - can antibiotics make u worse
      - how does an antibiotic know what to kill
      - do antibiotics work against fungus
      - why do doctors prescribe antibiotics
      - hey antibiotics is an option under treatment and im not sure what that word is
      - antibiotics for viruses yes or no
      - can u be allergic to antibiotics
      - what does anti biotic mean
      - wait i saw antibiotics in the medicine cabinet what are those used for
      - why not give everyone antibiotics just in case
      - are antibiotics bad for you
      - what kind of germs do antibiotics fight
      - um i got the quiz thing wrong about antibiotics can u go over them
      - remind me about antibiotics
      - pills that kill bacteria
      - antybyoticks
      - antibiotics cure everything
      - not antibodies the medicine
      - antibiotic is for virus also yes
      - had an ear infection and got this banana flavour medicine and had to finish the whole bottle what does that stuff do
      - bacteria poison that doctors give u
      - auntie biotics what are they
      - penisilin
      - why wont the doc give antibiotics for a cold
      - germ killer tablets
      - amoxicillin?
      - how do antibiotics slaughter germs but not me
      - antibiotics r just painkillers
      - not the vaccine the one u swallow for infections
      - superbugs resist what
      - r antibiotics op
      - why finish the pills if i feel better
      - do antibiotics friendly fire ur gut bugs
      - what for is antibiotico
      - anti bio tix
      - i know what bacteria are what drug kills them
      - why cant antibiotics touch viruses
      - medicine made from mould
      - antibiotic resistance huh
      - can antibiotics stop working
      - antibiotics are vitamins right
      - entibiotik how it help

  concept.prevention:
    label: how to avoid getting sick
    replies:
      - To avoid getting sick, wash your hands with soap for 20 seconds, cook food through, drink clean water and keep up with vaccines. Covering coughs protects others.
      - Prevention means stopping an illness before it starts. Handwashing is one of the best ways. Safe cooking, vaccines and staying home when you're sick all help too.
      - Block the germs' way in! Scrub with soap before eating and after the bathroom, keep your hands off your face, don't share drinks, and cook and chill food properly.
    simple: Wash your hands, cook food well and drink clean water to stay healthy.
    follow_ups:
      why: Prevention works because germs can't make you sick unless they get in. Soap lifts them off your skin, and heat kills them in food.
      more: Soap and water beat hand sanitizer for prevention, because sanitizer misses some gut germs. Sleep and healthy food help your body resist illness too.
      example: Washing your hands before lunch is prevention. It rinses off the germs from desks and door handles before they reach your mouth.
      prevention: The best ways to prevent illness are washing hands with soap, cooking food through, drinking safe water and getting vaccinated.
      spread: To keep from spreading germs, cover coughs with your elbow, wash your hands, and don't cook for others while you're sick.
      treatment: Prevention stops an illness before it starts. Treatment helps someone who's already sick get better.
      duration: To prevent illness, scrub your hands for at least 20 seconds, about as long as singing Happy Birthday twice.
    examples:
      - prevention
      - handwashing?
      - how do i not get sick
      - how can you prevent diseases
      - why should i wash my hands
      - how do you avoid germs
      - what does prevention mean
      - ways to stay healthy
      - does hand sanitizer work
      - wat can u do to not catch stuff
      - i dont get how soap gets rid of germs
      - the poster says wash for 20 seconds why so long
      - so washing ur hands keeps u from getting sick right
      - do masks help
      - How can people protect themselves from infection?
      - explain how to prevent illness pls
      - how do you stop germs from spreading
      - does cooking food kill germs
      - best way to avoid food poisoning
      - how do i keep food safe
      - ok i have a soccer tournament this weekend and everyone at school is sick how do i not catch it
      - is soap better than sanitizer
      - idk how to avoid getting ill
      - should you stay home when ur sick
      - bro how do i keep germs off me
      - i thought just rinsing with water was enough
      - tips for not getting sick
      - why cover your mouth when you cough
      - how long should you wash your hands
      - does boiling water make it safe
      - the nurse keeps telling everyone to wash up does that really do anything
      - whats hygiene
      - prevent meaning
      - how can i keep my family from getting sick
      - does wiping down tables stop disease
      - what keeps you from getting infected
      - when should i wash my hands
      - my little brother never washes his hands after the bathroom how bad is that
      - how to protect myself from viruses
      - can you stop a sickness before it starts
      - should i wash fruit before eating it
      - how do doctors not get sick all the time
      - does staying away from sick people help
      - what habits prevent infection
      - is prevention the same as treatment
      - how do u avoid bacteria
      - does bleach get rid of germs
      - why do cooks wear gloves
      - whats quarantine for
      - how to stay safe from diseases
      - hey just in general like in real life whats the number one thing to do so u dont get sick
      - does hot water clean hands better
      - can most illnesses be prevented
      - how do i make sure i dont give my cold to anyone
      - wait all these sick people are freaking me out what can someone do to avoid that kind of thing
      - food safety rules
      - is it worth using disinfectant wipes
      - what precautions should people take against germs
      - um we have to make a poster on preventing disease what should go on it
      - right way to wash hands
      - how do i not catch stuff
      - dodge germs how
      - not curing it i mean never getting it
      - what i must do for no be sick
      - ive got a tournament next week and everyone round me is coughing how do i stay well
      - germ proofing tips
      - does soap actually do anything
      - prevenshun
      - how to not die of germs
      - rinsing ur hands with just water is enough
      - masks work?
      - how do you of void getting sick
      - stay healthy hacks no cap
      - not how it spreads how to block it
      - hand gel or soap
      - why 20 seconds washing
      - besides vaccines how do u avoid illness
      - keep bugs away
      - hyjeen why
      - best way to never get infected
      - why cough in ur elbow
      - how protect my family from the microbes
      - theres nothing u can do to avoid getting ill
      - anti sick habits
      - does staying home stop others catching it
      - how 2 stay unsick
      - pravent deseez how
      - what rules keep people from getting ill

  concept.mutagen:
    label: mutagens
    replies:
      - A mutagen is anything that can change DNA, the instructions in your cells. UV rays, X-rays and some chemicals are mutagens. The change is called a mutation.
      - Mutagens cause mutations, which are changes in a cell's genes. Most are radiation or chemicals, so unlike germs they don't pass from person to person.
      - If DNA is a recipe, a mutagen is something that causes typos in it. Strong sunlight and tobacco smoke are two common mutagens.
    simple: A mutagen is something that can change your DNA.
    follow_ups:
      why: Mutagens change DNA because their energy or chemicals break it or make it get copied wrong.
      more: Cells repair most of the damage from mutagens. Many mutations that remain do nothing, but some can lead to cancer, so many mutagens are also carcinogens.
      example: Ultraviolet rays from the sun are a mutagen. So are X-rays and some chemicals in tobacco smoke.
      danger: Mutagens can be harmful in large amounts or over many years, since DNA damage may lead to cancer. Your cells fix most small damage.
      spread: Mutagens aren't contagious. People are exposed to them through things like sunlight, smoke or radiation.
      prevention: You can limit mutagens by wearing sunscreen, skipping tanning beds and staying away from smoke.
      symptoms: Changes that mutagens make to DNA usually cause no symptoms at first. Any effects may take years to appear.
      treatment: No medicine undoes a mutagen's work, but your cells repair most DNA damage by themselves.
      duration: Most damage from a mutagen is repaired within hours or days. A mutation that stays lasts for the life of the cell and its copies.
      alive: Most mutagens aren't alive. They're chemicals or kinds of radiation.
    examples:
      - mutagen
      - mutagens?
      - what is a mutagen
      - whats a mutagen do
      - define mutagen
      - what does mutagen mean
      - wat r mutagens
      - what causes mutations
      - examples of mutagens
      - is radiation a mutagen
      - i dont get what a mutagen is
      - the book says mutagen whats that
      - so a mutagen changes ur dna right
      - do mutagens turn you into a mutant
      - What exactly are mutagens?
      - explain mutagens pls
      - what do you call something that messes up your genes
      - is a mutagen a germ
      - are mutagens dangerous
      - what does mutagenic mean
      - ok so in ninja turtles theres mutagen ooze is that a real science thing
      - are x rays mutagens
      - idk what mutagen is
      - can mutagens give you superpowers
      - bro what even is a mutagen
      - i thought a mutagen was a kind of virus
      - tell me about mutagens
      - how do mutagens damage dna
      - is sunlight a mutagen
      - whats a mutation
      - the scientist asked me about mutagens and i had no clue
      - are mutagens contagious
      - mutagen definition
      - is a mutagen the same as a mutation
      - where do you find mutagens
      - what kind of stuff can change your dna
      - are mutagens alive
      - i was reading the defenses book and theres this weird word mutagen near the end
      - how is a mutagen different from a pathogen
      - can chemicals mutate your cells
      - never heard of a mutagen
      - how do u avoid mutagens
      - what makes something a mutagen
      - mutagen is what exactly
      - can a mutagen make you sick
      - do mutagens affect genes
      - can u describe a mutagen
      - are there mutagens in food
      - what happens if ur exposed to a mutagen
      - name one mutagen
      - hey mutagen is on our vocab list and i cant find it in my notes
      - why are mutagens bad
      - is uv light mutagenic
      - whats the word for things that make dna mutate
      - wait my partner says mutagens are alive and i dont think thats true
      - meaning of mutagen
      - do mutagens always cause harm
      - how do mutagens work
      - um sorry random but that m word about dna changing mutagen can u say what it is
      - remind me about mutagens
      - stuff that messes up ur dna
      - mewtajen
      - mutagens give you superpowers
      - not carcinogen the m one
      - what is meaning mutageno
      - in ninja turtles theres ooze called mutagen and now its in this book is it a real thing
      - gene scramblers
      - mute a gin what is that
      - can a mutagen kill u
      - mutagen is a type of germ
      - mutation causer
      - mutagenic?
      - not pathogen mutagen
      - whats the word for things that change genes
      - mutagens r wild what r they
      - x rays count as mutagen?
      - myootagin meaning
      - thing who change the dna how is called
      - would a mutagen turn me into a monster
      - dna breaker chemicals
      - mutant maker stuff
      - is a mutagen catching
      - mutagen example pls
      - i get viruses but mutagens no
      - does radiation mutate u whats that called
      - mootigen
      - mutagen and mutant same?
      - what do mutagens do to cells

  concept.carcinogen:
    label: carcinogens
    replies:
      - A carcinogen is anything that can cause cancer, like tobacco smoke or too much UV light from the sun. It usually takes years, and cancer isn't contagious.
      - Carcinogens are things that raise the risk of cancer, often by damaging DNA so cells grow out of control. Cigarette smoke and asbestos are two of them.
      - Carcinogen means cancer-causing. Meeting one doesn't mean you'll get cancer, but the more you're exposed over the years, the higher the risk.
    simple: A carcinogen is something that can cause cancer, like cigarette smoke.
    follow_ups:
      why: Many carcinogens cause cancer because they damage the genes that tell a cell when to stop dividing.
      more: Many carcinogens are also mutagens. A mutagen changes DNA, while a carcinogen leads to cancer, and changed DNA is often how cancer begins.
      example: Tobacco smoke, asbestos, alcohol and the sun's ultraviolet rays are all carcinogens.
      danger: A carcinogen's danger depends on how much you meet and for how long. One small exposure rarely causes harm.
      spread: Carcinogens aren't passed around like colds, and you can't catch cancer from someone. People breathe them in, swallow them or get them from radiation.
      prevention: You can avoid many carcinogens by not smoking or vaping, and by wearing sunscreen.
      symptoms: Carcinogens often cause no symptoms right away. Cancer usually takes years to develop.
      treatment: Cancers caused by carcinogens can be treated with surgery, medicine or radiation, and many are cured when found early.
      duration: Carcinogens usually take years or decades to lead to cancer, if they ever do.
      onset: Illness from a carcinogen usually starts many years after exposure, not within days like an infection.
      alive: Most carcinogens are chemicals or radiation, so they aren't alive. A few germs can raise cancer risk too.
    examples:
      - carcinogen
      - carcinogens?
      - what is a carcinogen
      - whats a carcinogen do
      - define carcinogen
      - what does carcinogenic mean
      - wat r carcinogens
      - what causes cancer
      - examples of carcinogens
      - is smoking a carcinogen
      - i dont get what carcinogen means
      - the book says carcinogen whats that
      - so carcinogens give u cancer right
      - is a carcinogen a germ
      - What exactly is a carcinogen?
      - explain carcinogens pls
      - what do you call stuff that causes cancer
      - is the sun a carcinogen
      - are carcinogens dangerous
      - does carcinogen have to do with cars
      - ok my dad said burnt toast has carcinogens and i just nodded what r they
      - is asbestos a carcinogen
      - idk what a carcinogen is
      - do vapes have carcinogens
      - bro what even is a carcinogen
      - i thought carcinogen was a type of cancer
      - tell me about carcinogens
      - how do carcinogens cause cancer
      - are there carcinogens in food
      - can you catch a carcinogen from someone
      - the scientist quiz said carcinogen and i guessed
      - carcinogen definition
      - is a carcinogen the same as a mutagen
      - where are carcinogens found
      - what kinds of chemicals give people cancer
      - are carcinogens alive
      - i saw a warning label that said known carcinogen and always wondered what that meant
      - how is a carcinogen different from a pathogen
      - will one carcinogen always give you cancer
      - why do cigarettes cause cancer
      - never heard of carcinogens
      - how do u avoid carcinogens
      - what makes something carcinogenic
      - carcinogen is what exactly
      - can carcinogens make you sick right away
      - do carcinogens hurt your cells
      - can u describe a carcinogen
      - name one carcinogen
      - what happens if u breathe in a carcinogen
      - cancer causing things
      - hey we have carcinogen as a vocab word and i can barely say it let alone know it
      - why are carcinogens bad
      - is a carcinogen a poison
      - whats the word for a substance that leads to tumors
      - wait my partner says bacon is a carcinogen is that for real
      - meaning of carcinogen
      - are tanning beds carcinogenic
      - how long do carcinogens take to do damage
      - um that long c word in the library book carcinogen i need help with it
      - remind me about carcinogens
      - stuff that gives u cancer
      - karsinajin
      - carcinogens are car fumes only
      - not mutagen the c one
      - what is cancerigeno
      - grandpa says burnt toast is a carcinogen and scrapes it every morning whats he on about
      - cancer causers
      - car sin oh gin what does it mean
      - will one carcinogen kill me
      - carcinogen is a bacteria
      - carcinogenic?
      - word for things like smoke that cause tumours
      - not pathogen carcinogen
      - carcinogens sound cooked what r they
      - cancerogen
      - thing who make the cancer what name
      - is sunlight a carcinogen
      - tumor making chemicals
      - can u catch a carcinogen off someone
      - carsnogen meaning
      - cigs are a carcino what
      - i dont mean cancer itself i mean the things that cause it
      - carcinogen is just poison
      - asbestos is one of those carci things?
      - carcinogen examples
      - what do carcinogens do to ur cells
      - long c word about cancer in the book
      - kassinogen is wot

  concept.hypothesis:
    label: what a hypothesis is
    replies:
      - A hypothesis is a possible explanation that you can test. You base it on the clues you have, then check whether new evidence supports it.
      - "A hypothesis is your best testable idea about what's going on. Try writing it like this: \"If my idea is right, then this test will show that.\""
      - Scientists call an idea they can test a hypothesis. It's more than a guess because it comes from evidence, and it's fine if it turns out wrong.
    simple: A hypothesis is a smart guess that you can test.
    follow_ups:
      why: A hypothesis is useful because it tells you what to test. Even a wrong one helps by ruling something out.
      more: A good hypothesis is specific and could be proved wrong. A theory is much bigger, an explanation backed by many tests.
      example: Suppose a plant is drooping. Your hypothesis is that it needs water, so you water it and see whether it perks up.
    examples:
      - hypothesis
      - hypotheses?
      - what is a hypothesis
      - whats a hypothesis mean
      - define hypothesis
      - how do i make a hypothesis
      - wat is hypothesis
      - is a hypothesis just a guess
      - what does hypothesize mean
      - example of a hypothesis
      - i dont get what a hypothesis is
      - the scientist said i need a hypothesis whats that
      - so a hypothesis is an educated guess right
      - can a hypothesis be wrong
      - What makes a good hypothesis?
      - explain hypothesis pls
      - whats the science word for a guess you can test
      - is a hypothesis the same as a theory
      - how do you write a hypothesis
      - what are hypotheses
      - ok my teacher always says form a hypothesis and i just write whatever what is it supposed to be
      - does a hypothesis have to be if then
      - idk what hypothesis means
      - why do scientists make hypotheses
      - bro what even is a hypothesis
      - i thought the hypothesis was the final answer
      - tell me about hypotheses
      - whats an educated guess
      - hypothesis vs prediction
      - is a hypothesis a question
      - the poster says test your hypothesis what does that word mean
      - hypothesis definition
      - what does testable mean
      - do u make the hypothesis before or after the experiment
      - whats the point of a hypothesis
      - what do you call the idea you have before an experiment
      - is a hypothesis a fact
      - we did hypothesis for science fair last year but i totally forgot what it is
      - how is a hypothesis different from a conclusion
      - what happens if a hypothesis isnt supported
      - never heard of hypothesis
      - can you have more than one hypothesis
      - what counts as a hypothesis
      - hypothesis is what exactly
      - can u put hypothesis in easy words
      - does a hypothesis need evidence
      - how do scientists come up with a hypothesis
      - use hypothesis in a sentence
      - is hypothesis part of the scientific method
      - another word for hypothesis
      - hey the lab lady keeps using this big word hypothesis and im lost
      - how should a hypothesis start
      - are u allowed to change a hypothesis
      - whats the if then because thing called
      - wait is hypothesis the triangle thing from math or something else
      - meaning of hypothesis
      - how do you prove a hypothesis
      - is an opinion a hypothesis
      - um before i test anything can u tell me what they mean by hypothesis
      - remind me what a hypothesis is
      - science word for a guess
      - hipothasis
      - a hypothesis is a proven fact
      - not hypotenuse the science one
      - what is hipotesis please
      - every lab report miss writes wheres your hypothesis in red and i still dont know what she wants
      - smart guess thingy
      - high pot this is what does it mean
      - if then because sentence whats it called
      - hypothesis is the answer at the end
      - hypowhatsit
      - im not guessing yet i just wanna know what hypothesis means
      - if my hypothesis flops was it still one
      - hypothesis vs theory
      - is a hypothesis just vibes
      - idea u test with an experiment
      - how i write one hypothesis
      - hypothesize?
      - not the conclusion the thing u say before testing
      - hippo thesis
      - educated guess means
      - prediction same as hypothesis?
      - hyposis meaning
      - what makes a hypothesis good
      - scientist said form a hypothesis a what now
      - testable idea word
      - this hypothesis word is killing me what is it
      - why bother having a hypothesis
