# The island's books and posters. The game shows them, and the agent may quote any one passage.
readings:
  book_salmonellosis:
    title: Salmonellosis
    passages:
      - topic: disease.salmonellosis
        text: Salmonellosis is an infection of the intestines caused by Salmonella, a kind of rod-shaped bacteria. The bacteria live in the guts of many animals, including healthy-looking hens and cows.
      - topic: disease.salmonellosis
        text: The main symptoms of salmonellosis are diarrhea, fever and stomach cramps. They begin six hours to six days after a person swallows the bacteria, and last four to seven days.
      - topic: disease.salmonellosis
        text: The usual sources of Salmonella are raw or runny eggs, undercooked chicken and raw (unpasteurized) milk. Food that carries the bacteria looks, smells and tastes normal.
      - topic: disease.salmonellosis
        text: The treatment for most cases of salmonellosis is fluids and rest. To stop new cases, cook food all the way through, since heat kills Salmonella.

  book_influenza:
    title: Influenza (the Flu)
    passages:
      - topic: disease.influenza
        text: Influenza, or the flu, is an infection of the nose, throat and lungs. It is caused by a virus far too small to see with a light microscope.
      - topic: disease.influenza
        text: The main symptoms of influenza are cough, sore throat, fever and body aches. They start suddenly. Stomach trouble is not the main sign, and so-called stomach flu is a different illness.
      - topic: disease.influenza
        text: The source of influenza is usually another person, not food or water. The virus travels through the air in tiny droplets when someone coughs, sneezes or talks.
      - topic: disease.influenza
        text: Influenza is treated with rest, fluids and sometimes antiviral medicine. Antibiotics do not work on it. A flu vaccine every year is the best way to prevent it.

  book_ecoli:
    title: E. coli Infection
    passages:
      - topic: disease.ecoli
        text: E. coli are rod-shaped bacteria that live in the intestines of people and animals. Most kinds are harmless, but a few make a toxin, or poison, that damages the gut.
      - topic: disease.ecoli
        text: The main symptoms of E. coli infection are bloody diarrhea and bad stomach cramps, with little or no fever. They usually begin three to four days after a person swallows the bacteria.
      - topic: disease.ecoli
        text: The usual sources of harmful E. coli are undercooked burgers, raw lettuce and unpasteurized juice. The bacteria often come from cattle manure that reaches meat, crops or fallen fruit.
      - topic: disease.ecoli
        text: The treatment for E. coli infection is fluids and rest, with no antibiotics. Antibiotics can make the bacteria release more toxin, which may harm the kidneys.

  book_norovirus:
    title: Norovirus
    passages:
      - topic: disease.norovirus
        text: Norovirus is a virus that infects the gut. It is too small to see with a light microscope. People call it stomach flu, but it is not related to influenza.
      - topic: disease.norovirus
        text: The main symptoms of norovirus are sudden vomiting, watery diarrhea and nausea. They begin 12 to 48 hours after infection and last one to three days.
      - topic: disease.norovirus
        text: The usual food sources of norovirus are raw oysters from polluted seawater, and lettuce handled by someone who is sick. It also passes easily from person to person on hands and surfaces.
      - topic: disease.norovirus
        text: The treatment for norovirus is plenty of fluids. To stop it from spreading, wash hands with soap and clean surfaces with bleach. Antibiotics do nothing, and hand sanitizer works poorly.

  book_botulism:
    title: Botulism
    passages:
      - topic: disease.botulism
        text: Botulism is a rare but serious illness caused by bacteria called Clostridium botulinum. They grow where there is no oxygen, and make a toxin, or poison, that attacks the nerves.
      - topic: disease.botulism
        text: The main symptoms of botulism are blurred vision, drooping eyelids, weak muscles and trouble swallowing. There is usually no fever. Symptoms most often begin 12 to 36 hours after eating the toxin.
      - topic: disease.botulism
        text: The usual source of botulism is home-canned food, such as beans, that was not heated enough during canning. Botulism does not pass from person to person.
      - topic: disease.botulism
        text: The treatment for botulism is antitoxin, a medicine that stops the toxin from doing more harm. It is an emergency, and fluids and rest are not enough. Never taste food from a bulging or leaking jar.

  book_giardiasis:
    title: Giardiasis
    passages:
      - topic: disease.giardiasis
        text: Giardiasis is an infection of the small intestine caused by Giardia, a one-celled parasite. Under a microscope, it looks like a tiny pear with whip-like tails.
      - topic: disease.giardiasis
        text: The main symptoms of giardiasis are greasy diarrhea, gas and bloating, and tiredness. Fever is uncommon. Symptoms begin one to two weeks after infection and can last for weeks.
      - topic: disease.giardiasis
        text: The usual sources of Giardia are untreated water from streams or wells, and raw lettuce rinsed in that water. Even clear water can carry the parasite.
      - topic: disease.giardiasis
        text: The treatment for giardiasis is anti-parasite medicine from a doctor. To stop new cases, boil water for at least one minute before drinking it or washing food with it.

  book_microbes:
    title: A Field Guide to Microbes
    passages:
      - topic: concept.pathogen
        text: Microbes are life forms and viruses too small to see with your eyes alone. The few that cause disease are called pathogens. They include some bacteria, viruses, fungi and parasites.
      - topic: concept.bacteria
        text: Bacteria are living things made of one cell with no nucleus. They can be shaped like rods, balls or spirals. In warm food, some can split in two every 20 minutes.
      - topic: concept.virus
        text: A virus is a set of genes inside a protein coat. It is not a cell. It can only multiply by entering a living cell and making that cell build copies.
      - topic: concept.fungus
        text: Fungi include yeasts, molds and mushrooms. They absorb food from whatever they grow on, and many spread by tiny spores. Most are useful recyclers, but a few cause infections such as athlete's foot.
      - topic: concept.parasite
        text: A parasite lives on or inside another living thing, called its host, and feeds at the host's expense. Some parasites are worms. Others are single cells that travel in water.

  book_defences:
    title: Your Body's Defenses
    passages:
      - topic: concept.immune_system
        text: Skin, mucus and stomach acid stop most germs. If some get past, the immune system takes over. White blood cells swallow invaders or make antibodies that stick to them.
      - topic: concept.vaccine
        text: A vaccine shows the immune system a harmless version or piece of a germ. The body remembers it, and fights back much faster if the real germ arrives.
      - topic: concept.antibiotic
        text: Antibiotics are medicines that kill bacteria or stop them from growing. They do nothing to viruses. Using them when they are not needed helps resistant bacteria spread.
      - topic: concept.mutagen
        text: A mutagen, such as ultraviolet light or X-rays, can change the DNA in a cell. Cells repair most of the damage. A change that stays is called a mutation.
      - topic: concept.carcinogen
        text: A carcinogen is something that can cause cancer, such as tobacco smoke or too much sun. Cancer usually takes years to develop, and it is not contagious.

  poster_symptoms:
    title: Listen to the Symptoms
    passages:
      - topic: concept.symptom
        text: A symptom is a change that shows a person is sick, such as pain or nausea. Different diseases can share a symptom, so ask every patient and look at the whole pattern.
      - topic: concept.incubation
        text: People do not get sick the moment a germ gets in. The wait is called the incubation period, and it can last hours or weeks. The last meal is not always to blame.
      - topic: concept.outbreak
        text: An outbreak is when more people than usual get the same disease in one place. To find its source, ask what all the sick people ate, drank or touched.

  poster_handwashing:
    title: Wash Your Hands!
    passages:
      - topic: concept.transmission
        text: Germs travel on hands and surfaces, in food and water, and in coughs and sneezes. They get into your body through your mouth, nose, eyes or a cut.
      - topic: concept.prevention
        text: Scrub your hands with soap for 20 seconds, then rinse and dry them. Do it before you eat or cook, after you use the bathroom, and after helping someone who is sick.

  poster_microbes:
    title: Know Your Microbes
    passages:
      - topic: concept.size
        text: A light microscope shows bacteria as tiny rods, balls or spirals. One-celled parasites look much bigger. If a contaminated sample shows no microbes, it may hold a virus, which is too small to see.
      - topic: concept.bacteria_vs_virus
        text: Bacteria are living cells that multiply on their own. Viruses are not cells, and must use a host's cells to multiply. Antibiotics can kill bacteria, but never viruses.
      - topic: concept.good_bacteria
        text: Most microbes are harmless, and many help us. They digest food in our gut, turn milk into yogurt and recycle dead leaves into soil.

  poster_method:
    title: Think Like a Scientist
    passages:
      - topic: concept.hypothesis
        text: A hypothesis is a possible explanation that you can test. Gather clues first, then make a prediction. "If this food is the source, then its sample will test contaminated."
      - topic: concept.hypothesis
        text: Test your hypothesis, then compare the result with your prediction. If they do not match, change the hypothesis. Ruling out an idea is progress too.
      - topic: concept.outbreak
        text: Outbreak detectives work in steps. They list the symptoms, find what the patients have in common, and test the likeliest source first. Then they check that all the evidence agrees.

  poster_food_safety:
    title: Keep Food Safe
    passages:
      - topic: concept.contamination
        text: Contaminated food has harmful germs or toxins in it, yet it can look and smell fine. Germs reach food from raw meat, dirty water, and unwashed hands or knives.
      - topic: concept.prevention
        text: Four steps keep food safe. Clean your hands and tools. Separate raw meat from other food. Cook food all the way through. Chill leftovers within two hours.
      - topic: concept.reproduction
        text: Bacteria multiply fastest between 40°F and 140°F, the danger zone. A refrigerator slows them down, but does not kill them. Keep cold food cold and hot food hot.
