# These lines are model-written and model-labelled.
topics:
  # Arithmetic
  add_fractions:
    examples:
      - what is the sum of 2/3 and 1/9
      - whats 3/4 + 1/8
      - add 3/7 and 2/7
      - i dont get how to add fractions
      - how do i add 5/6 and 1/4
      - how do i add fractions
      - do i need a common denominator to add
      - how do you add fractions with different denominators
      - can you help me add these fractions
      - i need help adding fractions
    replies:
      - Rewrite them with a common denominator, then add the numerators.
  divide_fractions:
    examples:
      - how do you divide fractions again
      - how does keep change flip work
      - how do you divide a fraction by a fraction
      - how to divide a fraction by a whole number
      - what is the rule for dividing fractions
      - what is 3/4 divided by 1/2
      - steps to divide fractions
      - can you show me how to divide fractions
      - i need help dividing two fractions
      - 1/5 divided by 2/9
    replies:
      - Multiply the first fraction by the reciprocal of the second.
  long_division:
    examples:
      - i need help with long divison
      - show me how to divide 1572 by 12
      - the dividing thing where the number goes under the little roof
      - how to do long division with two digit numbers
      - what is 846 divided by 6 using long division
      - how do you do long division with remainders
      - how do i divide big numbers by hand
      - can you explain long division
      - i dont understand long division
      - how do i do long division
    replies:
      - Divide, multiply, subtract, bring down, and repeat.
  percent_of_number:
    examples:
      - i need 10 percent of 430
      - find 60% of 35
      - whats 15% of 60
      - formula for percent of a number
      - how do you find 30 percent of 250
      - help me find a percentage of a number
      - how do i find the percent of a number
      - how do i calculate a percent of something
      - what is 20 percent of 80
      - how many kids is it if 80 out of every hundred in a class of 30 pass
    replies:
      - Write the percent as a decimal and multiply by the number.
  round_numbers:
    examples:
      - is 350 closer to 300 or 400
      - explain how to round off a number
      - does 5 go up or down
      - whats 12.5 rounded to a whole number
      - how do i round numbers
      - i dont get rounding
      - how do you round decimals
      - what are the rules for rounding
      - round 8921 to the nearest thousand
      - how to round to the nearest hundredth
    replies:
      - Look one place to the right and round up if it is 5 or more.
  prime_numbers:
    examples:
      - whats a prime numbr
      - why is 2 a prime number
      - is 51 a prime number
      - help with primes
      - can you explain prime numbers
      - how do i know if a number is prime
      - list the prime numbers up to 50
      - what are prime numbers
      - what makes a number prime
      - is 91 prime
    replies:
      - A prime has exactly two factors, 1 and itself.
  greatest_common_factor:
    examples:
      - highest common factor of 28 and 42
      - whats the greatest common factor of 24 and 36
      - i need the greatest common factor for 30 and 75
      - gcf of 9 and 27
      - what is the gcf of 12 and 18
      - can you explain gcf
      - easy way to find gcf
      - how do you find the gcf of two numbers
      - help with greatest common factor
      - what is the greatest common factor of 8 and 20
    replies:
      - List the factors of each number and take the largest they share.
  least_common_multiple:
    examples:
      - what is the lcm of 4 and 6
      - what is the least common multiple of 2 3 and 5
      - how do you find the lcm of two numbers
      - is there a quick way to get the lcm
      - find the lcm of 5 and 7
      - where do the 4 and 14 times tables first meet
      - smallest number that 6 and 9 both go into
      - show me how to do least common multiples
      - what is a least common multiple
      - whats the least common multiple of 8 and 12
    replies:
      - List the multiples of each number and take the first they share.
  order_of_operations:
    examples:
      - help with order of operations
      - do parentheses come before exponents
      - solve 8 + (6 - 2) x 5 with order of operations
      - which part of a long math problem gets solved first
      - i forgot the order of operations
      - does division come before subtraction
      - how does pemdas work
      - what do i do first in 3 + 4 x 2
      - what comes first in order of operations
      - what does pemdas stand for
    replies:
      - Do parentheses, exponents, multiplying and dividing, then adding and subtracting.
  negative_numbers:
    examples:
      - adding positive and negative integers
      - why is a negative times a negative positive
      - how do you divide with negative numbers
      - i dont understand negatives
      - how do i subtract negative numbers
      - can you explain negative numbers
      - is -9 bigger than -2
      - how to do negitive numbers
      - whats -3 minus -7
      - how do you add negative numbers
    replies:
      - Use a number line, and remember that subtracting a negative adds.
  exponents:
    examples:
      - what does the tiny number up top mean
      - how do you calculate powers
      - what is 3^4
      - whats 7 squared
      - what is 10 to the 6th power
      - how do exponents work
      - help me with exponents
      - how do i write 5x5x5 with an exponent
      - can you explain exponents
      - whats 6 to the third power
    replies:
      - The exponent says how many times to use the base as a factor.
  find_average:
    examples:
      - explain how averages work
      - how do i average my five quiz scores
      - whats the average of 10 and 26
      - i scored 12 15 and 9 points whats that per game
      - what is an average in math
      - help me find the mean
      - steps to find the mean
      - the one where you add them all up and divide by how many
      - how do i work out the mean of some numbers
      - what is the average of 2 5 and 11
    replies:
      - Add the values and divide by how many there are.
  # Geometry
  rectangle_area:
    examples:
      - length is 11 width is 2 whats the area
      - how do you find the area of a square
      - help me find the area of this rectangle
      - what is the formula for rectangle area
      - find the area of a square with side 9
      - how do i get the area of a rectangel
      - how do i measure the space inside a rectangle
      - i need the area of a 3 by 15 rectangle
      - how do you work out a rectangles area
      - is area length times width
    replies:
      - Multiply the length by the width.
  rectangle_perimeter:
    examples:
      - can you explain perimeter
      - do i add all the sides for perimeter
      - what is the perimeter formula
      - how do i get the perimiter
      - what is the perimeter of a 6 by 9 rectangle
      - how to calculate perimeter
      - formula for perimeter of a rectangle
      - distance around the outside of a rectangle
      - how much fence goes around a 20 by 30 yard
      - how do i find the perimeter of a rectangle
    replies:
      - Add up the lengths of all four sides.
  circle_circumference:
    examples:
      - radius is 7 whats the circumference
      - formula for circumference
      - whats the circumference of a 9 inch circle
      - how far is it around a circle
      - what is 2 pi r for
      - how far does a 26 inch wheel roll in one turn
      - how do i find the circumference of a circle
      - what is circumference
      - help with circumference
      - how do i find the circumfrence
    replies:
      - Multiply the diameter by pi.
  pythagorean_theorem:
    examples:
      - how long is the slanted side if the others are 5 and 12
      - what is the pythagorean theorem formula
      - how to solve for c in a right triangle
      - explain a squared plus b squared equals c squared
      - how do i use the pythagorean theorem
      - how do i find the hypotenuse
      - what is the pythagorean theorem
      - pythagorian theorum help
      - the ladder leaning on a wall problem
      - whats the hypotenuse of a right triangle with sides 6 and 8
    replies:
      - In a right triangle, a squared plus b squared equals c squared.
  angle_types:
    examples:
      - what is an acute angle
      - name the different kinds of angles
      - types of angles
      - whats a reflex angle
      - what do you call it when the corner is wider than an L
      - difference between acute and obtuse angles
      - what are the types of angles
      - is a 91 degree angle obtuse
      - what is a straight angle
      - what kind of angle is 120 degrees
    replies:
      - Acute is under 90 degrees, right is 90, and obtuse is between 90 and 180.
  triangle_types:
    examples:
      - what is a scalene triangle
      - name the different kinds of triangles
      - how can i tell what type of triangle it is
      - is a 4 6 7 triangle scalene
      - how do i classify triangles
      - what makes a triangle equilateral
      - what do you call a triangle with two equal sides
      - what is an isoceles triangle
      - how many kinds of triangles are there
      - explain the different triangles
    replies:
      - Equilateral has three equal sides, isosceles has two, and scalene has none.
  box_volume:
    examples:
      - how do i work out the volum of a box
      - how do i find the volume of a rectangular prism
      - how do i find the volume of a box
      - what is the volume formula
      - how to get the volume of a cube
      - how many little cubes fill the box
      - help me with volume
      - find the volume of a 2 by 3 by 5 box
      - is volume length times width times height
      - how much water fits in a tank 10 by 4 by 6
    replies:
      - Multiply length by width by height.
  plot_coordinates:
    examples:
      - can you explain the coordinate plane
      - how do you plot coordinates
      - how do i read coordinates on a graph
      - how do you graph an ordered pair
      - how do i graph the point 0 7
      - i dont get cordinates
      - does x or y come first
      - plotting points help
      - help with plotting coordinates
      - which quadrant is (-1, -6) in
    replies:
      - Move across by x first, then up or down by y.
  lines_of_symmetry:
    examples:
      - when you fold a shape and both halves match
      - what shapes have symmetry
      - where does the mirror line go on a kite
      - how do i draw a line of symmetry
      - what is a line of symmetry
      - what is symetry
      - how many lines of symmetry does a square have
      - help with symmetry
      - how do you know if a shape is symmetrical
      - does a star have symmetry
    replies:
      - A line of symmetry folds a shape into two matching halves.
  parallel_and_perpendicular:
    examples:
      - what does perpendicular mean
      - give me an example of parallel lines
      - what makes lines parallel
      - i mix up parallel and perpendicular
      - how can you tell if lines are perpendicular
      - two lines that cross like a plus sign
      - are railroad tracks parallel or perpendicular
      - how do i know if two lines are parallel
      - whats the symbol for perpendicular
      - explain parallel and perpendicular lines
    replies:
      - Parallel lines never meet, and perpendicular lines meet at a right angle.
  polygon_names:
    examples:
      - list the polygons by number of sides
      - what is a polygon
      - what is a ten sided polygon called
      - whats a nonagon
      - what do you call a 9 sided shape
      - what comes after hexagon
      - name of a polygon with 12 sides
      - how many sides does a pentagon have
      - how many sides on a decagon
      - what do you call a poligon with six sides
    replies:
      - Polygons are named by their sides, such as pentagon for five and hexagon for six.
  use_protractor:
    examples:
      - how do i measure angles with a protractor
      - which numbers do i read on the protractor
      - what is a protractor for
      - how do i use a protractor
      - teach me to measure angles
      - help me measure this angle
      - how does the plastic half circle thing work
      - can you show me how to use a protractor
      - how do you measure an angle
      - how do i draw a 60 degree angle with a protractor
    replies:
      - Put the center on the vertex, line up zero with one ray, and read the other.
  # Grammar
  identify_nouns:
    examples:
      - which ones are the naming words
      - is friendship a noun or not
      - i need to underline the nouns
      - define noun
      - is school a noun
      - how do i find the noun in a sentence
      - how do you know if a word is a noun
      - can you explain nouns
      - word for a person place or thing
      - is happiness a noun
    replies:
      - A noun names a person, place, thing or idea.
  identify_adjectives:
    examples:
      - give me examples of adjectives
      - words like big and fluffy are called what
      - how do you know if a word is an adjective
      - is shiny an adjective
      - define adjective
      - how do i find the adjective in a sentence
      - i have to circle the adjectives
      - is purple an adjective
      - how do i use adjectives
      - what are adjectives
    replies:
      - An adjective describes a noun.
  identify_adverbs:
    examples:
      - what does an adverb do
      - how do you use an adverb
      - whats the adverb in she sang loudly
      - how can i tell if a word is an adverb
      - i dont understand adverbs
      - the word that tells how you did something
      - help with adverbs
      - what is an adverb
      - what do you call a word that describes a verb
      - give me some examples of adverbs
    replies:
      - An adverb tells how, when or where something happens.
  comma_rules:
    examples:
      - where does the comma go in this sentence
      - where do commas go
      - can you explain commas
      - what are the comma rules
      - does this sentence need a comma
      - when should you use a comma
      - when do i use a comma
      - does a comma go before because
      - how do you use commas
      - is there a comma before but
    replies:
      - Use commas in lists, after openers, and before a conjunction joining two clauses.
  apostrophe_rules:
    examples:
      - how do you make a word possessive
      - the floating comma before the s
      - when do i use an apostrophe
      - how do i use apostrophes
      - where is the apostrophe in shouldnt
      - how do i show something belongs to someone
      - what are the apostrophe rules
      - is it dogs bone or dog's bone
      - where does the apostrophe go
      - do i need an apostrophe in teachers desk
    replies:
      - Apostrophes show possession or stand in for missing letters.
  there_their_theyre:
    examples:
      - trick to remember there and their
      - how do i know which there to use
      - do i write over there or over their
      - should i use their or they're
      - whats the difference between there their and theyre
      - i always mix up there and their
      - there vs their
      - is it there or their
      - is it theyre going or their going
      - is it their house or there house
    replies:
      - There is a place, their shows ownership, and they're means they are.
  past_tense:
    examples:
      - can you explain the past tense
      - i need the past tense for choose
      - what is the past tense of run
      - how do i say eat if it happened yesterday
      - is drawed a word or is it drew
      - how do i change a verb to past tense
      - do i always add ed for past tense
      - what is past tense
      - what is the past form of think
      - what are irregular past tense verbs
    replies:
      - Regular verbs add -ed, while irregular verbs have their own forms.
  plural_forms:
    examples:
      - how do i make a word plural
      - whats the plural of cactus
      - what are the rules for plurals
      - what are irregular plurals
      - one wolf two what
      - how do you say more than one moose
      - what is the plural form of child
      - how do i make words ending in y plural
      - what is the plural of mouse
      - is it babys or babies
    replies:
      - Most nouns add -s or -es, but some change their spelling.
  capital_letters:
    examples:
      - when do i use capital letters
      - do i capitalise north
      - how do i know what to capitalize
      - are months capitalized
      - can you explain capitalization
      - do i capitalize summer
      - rules for capital letters
      - help with capitalization
      - is president capitalized
      - uppercase or lowercase for river
    replies:
      - Capitalize the first word of a sentence, proper names and the word I.
  run_on_sentences:
    examples:
      - why is this sentence a run on
      - my sentence just keeps going and going
      - is this a run on
      - how to avoid run on sentences
      - whats a runon sentence
      - what makes a sentence a run on
      - my teacher wrote run on on my paper
      - i jammed two sentences together with nothing between
      - how do i split up a run on
      - can you explain run on sentences
    replies:
      - Split the clauses with a period, or join them with a comma and a conjunction.
  subject_and_predicate:
    examples:
      - what does predicit mean
      - what is the complete predicate
      - identify the subject and the predicate
      - help with subjects and predicates
      - whats the subject in the cat chased the ball
      - difference between subject and predicate
      - what is a predicate
      - what are the two main halves of a sentence
      - what is the subject of this sentence
      - what is a simple subject
    replies:
      - The subject is who or what it is about, and the predicate says what they do.
  find_synonyms:
    examples:
      - whats another word for big
      - a fancier way to say sad
      - i need another word for good
      - what is a synonym
      - another word for walk
      - list synonyms for beautiful
      - whats a better word for bad
      - can you give me synonyms for fast
      - what are synonyms
      - what is a synonim for smart
    replies:
      - A synonym has a similar meaning, and a thesaurus lists them.
  # Essay writing
  thesis_statement:
    examples:
      - help me with my thesis
      - where does the thesis go
      - what is a thesis statement
      - how to make a thesis statment
      - how long should a thesis statement be
      - can you give me an example of a thesis statement
      - thesis statement help
      - what makes a good thesis
      - whats a thesis
      - i dont know how to write my thesis
    replies:
      - State your main claim and your reasons in one sentence.
  write_introduction:
    examples:
      - can you help with my introduction
      - example of an introduction paragraph
      - how do i grab the reader right away
      - tips for a good essay intro
      - help me write an intro
      - how long should the introduction be
      - whats in an intro paragraph
      - what is a good way to start an essay
      - i have a blank page and no opening line
      - how do i start my essay
    replies:
      - Open with a hook, add background, and end with your thesis.
  write_conclusion:
    examples:
      - how do i wrap it all up
      - do i restate my thesis in the conclusion
      - how do you write a good conclusion
      - my essay just sort of stops
      - help me write a conclusion
      - how do i finish off my paper
      - what goes in a conclusion paragraph
      - can you help with my conclusion
      - how long should the conclusion be
      - what should my last paragraph say
    replies:
      - Restate your claim, sum up your points, and leave a final thought.
  essay_outline:
    examples:
      - i need an outline for my report on bees
      - how do i make an outline
      - how do i organize my essay
      - how do you structure an essay
      - can you help me outline
      - help me plan out my essay
      - what should be in an essay outline
      - do i use roman numerals in an outline
      - how do i outline my essay
      - what does an outline look like
    replies:
      - List your claim, then each main point with its evidence.
  cite_sources:
    examples:
      - how do i cite a website
      - how do i cite a source
      - how do i do in text citations
      - citation help
      - what is a works cited page
      - how do you cite an article with no author
      - what is the format for a citation
      - how do i cite a video
      - how do you make a bibliography
      - i need to site my sources
    replies:
      - Give the author, title, publisher and date in the style your teacher uses.
  avoid_plagiarism:
    examples:
      - tips to avoid plagiarizing
      - will i get in trouble for pasting stuff into my report
      - is using my friends essay plagiarism
      - how do i know if i plagiarized
      - explain plagiarism
      - is it stealing if i use someone elses sentences
      - how to avoid plagiarism in my essay
      - is it plagiarism if i change a few words
      - how do i avoid plagiarism
      - what is plagerism
    replies:
      - Use your own words and credit any idea that you borrow.
  transition_words:
    examples:
      - help with transitions
      - why do i need transitions
      - transition words for contrast
      - whats a transition sentence
      - give me some transition words
      - how do you transition between paragraphs
      - what are transition words
      - what are good transition words for an essay
      - how do i move from one idea to the next
      - i need more transiton words
    replies:
      - Link ideas with words such as first, however and therefore.
  persuasive_essay:
    examples:
      - i have to write a persuasive essay about longer recess
      - how do i persuade someone in writing
      - what goes in a persuasive essay
      - tips for persuasive writing
      - argument essay help
      - how do i get the reader to agree with me
      - how do you write an argumentative essay
      - how do i make my essay more convincing
      - example of a persuasive essay
      - what are some persuasive techniques
    replies:
      - Take a side, support it with evidence, and answer the other side.
  personal_narrative:
    examples:
      - how long is a personal narrative
      - what is a personal narrative
      - how do i write a personal narrative
      - tips for writing a personal narrative
      - example of a personal narrative
      - how to write about my own memory
      - what makes a good personal narrative
      - i need to write a narrative about my summer
      - help me write a narrative about moving house
      - help me with my narrative essay
    replies:
      - Tell one true event in order, with details and what it meant to you.
  proofread_essay:
    examples:
      - steps for editing an essay
      - what is proofreading
      - how do you proofread
      - i need someone to look it over before i turn it in
      - what should i look for when proofreading
      - tips for proofreading
      - whats the best way to proofread
      - help me edit my paper
      - can you check my writing for errors
      - check my essay please
    replies:
      - Read it aloud slowly and check one kind of mistake at a time.
  write_summary:
    examples:
      - how do i summarize a chapter
      - what do i leave out of a summary
      - what goes in a summary
      - i need to write a summary of a news story
      - tips for writing a good summary
      - help me summarize this article
      - should a summary have my opinion
      - how do i shrink three pages down to the main points
      - explain summarizing
      - how do you summarize a story
    replies:
      - Give the main idea and key points briefly in your own words.
  choose_essay_topic:
    examples:
      - good essay topics for 7th grade
      - what are some intresting things to write about
      - i need a topic for my report
      - how do you come up with an essay topic
      - i cant decide on a topic for my paper
      - how to brainstorm essay ideas
      - i dont know what to write about
      - i need ideas for my essay
      - can you help me brainstorm topics
      - what should i write my essay about
    replies:
      - List what interests you and pick something you can say three things about.
  # World geography
  country_capital:
    examples:
      - vietnam capital
      - whats indias capital
      - main city of poland the one with the star on the map
      - whats the capital of kenya
      - what is the capital city of peru
      - tell me the capital of japan
      - which city is the government of nigeria based in
      - name the capital of argentina
      - do you know the capital of egypt
      - what city is the capital of canada
    replies:
      - Look for the star on that country's map, which marks its capital.
  country_population:
    examples:
      - i need the population of ghana
      - how big is the population of australia
      - what is the populaton of egypt
      - whats italys population
      - how many people are in brazil
      - tell me the population of mexico
      - which country has the biggest population
      - can you tell me how many people live in france
      - does russia have more people than indonesia
      - what is the population of iceland
    replies:
      - The atlas lists a recent population figure for every country.
  name_continents:
    examples:
      - continents from largest to smallest
      - help me remember the continents
      - i have asia africa and europe what are the other four
      - which continent is nepal in
      - is australia a continent
      - what are the continants
      - list the continents
      - what is a continent
      - can you name the continents
      - which continent is the smallest
    replies:
      - They are Africa, Antarctica, Asia, Australia, Europe, North America and South America.
  name_oceans:
    examples:
      - tell me the worlds oceans
      - what is the biggest ocean
      - what is the smallest ocean
      - what are the oceons names
      - which ocean is next to california
      - where is the indian ocean
      - what are the 5 oceans called
      - which ocean is the largest
      - what ocean is between america and europe
      - what is the big blue part east of africa called
    replies:
      - They are the Pacific, Atlantic, Indian, Southern and Arctic.
  major_rivers:
    examples:
      - what are the main rivers in south america
      - list the five longest rivers
      - where does the ganges end up
      - what is the longest river in the world
      - whats the longest river in europe
      - where is the yangtze river
      - what is the longest river in africa
      - what are the major rivers of the world
      - how long is the amazon river
      - name the biggest rivers
    replies:
      - The Nile, Amazon and Yangtze are the longest rivers.
  major_mountains:
    examples:
      - tallest mountain in north america
      - what is the highest mountain in africa
      - what is the tallest mountian in europe
      - is k2 taller than everest
      - how high is kilimanjaro
      - list the biggest mountain ranges
      - where is mount fuji
      - what are the major mountain ranges
      - what is the tallest mountain in the world
      - what mountain range is everest in
    replies:
      - Everest, in the Himalayas, is the highest mountain above sea level.
  latitude_longitude:
    examples:
      - is longitude up and down
      - how do you find the latitude of a city
      - which way does latitude go
      - what is longitude
      - what are the lines going across the globe
      - how do i find a place using latitude and longitude
      - explain latitude and longitude
      - how do i read latitude and longitude
      - difference between latitude and longitude
      - does latitude or longitude come first
    replies:
      - Latitude measures north and south, and longitude measures east and west.
  time_zones:
    examples:
      - how do i read a time zone map
      - help with my time zone worksheet
      - why are there different time zones
      - how do i calculate time zone differences
      - what is a time zone
      - what time zone is japan in
      - what time zone is brazil in
      - how many time zones are there
      - why do we have time zones
      - what is the international date line
    replies:
      - Earth has time zones because it turns about 15 degrees each hour.
  map_scale:
    examples:
      - what does 1 inch equals 50 miles mean
      - what is the little ruler in the corner of the map
      - if 1 cm is 20 km how far is 4 cm on the map
      - how do i read the scale on a map
      - what is a map scale
      - i dont get map scales
      - two towns are 3 inches apart on paper how far really
      - how to use the scale on a map
      - how do i use a map scale
      - how do you find distance on a map
    replies:
      - Measure the map distance and convert it with the scale bar.
  world_deserts:
    examples:
      - where is the gobi desert
      - the huge sandy place where it never rains
      - what makes a place a desert
      - list the deserts of the world
      - what is the driest desert
      - what is the largest desert in the world
      - how big is the sahara
      - why are deserts so dry
      - can deserts be cold
      - what desert is in chile
    replies:
      - Deserts get very little rain, and the Sahara is the largest hot one.
  country_language:
    examples:
      - what langauge do they speak in china
      - what languages are spoken in switzerland
      - whats the official language in kenya
      - what language do they speak in haiti
      - what language do people in belgium speak
      - what is the official language of egypt
      - what language is spoken in iran
      - main language of india
      - if i moved to finland what would i need to learn to speak
      - do they speak spanish in portugal
    replies:
      - The atlas lists each country's official languages.
  country_flag:
    examples:
      - what do the colors on the french flag stand for
      - which country has a maple leaf on its flag
      - what is the flag of japan
      - what does indias flag look like
      - what colors are in the flag of ireland
      - what does the mexican flag mean
      - show me the flag of brazil
      - can you describe jamaicas flag
      - whose is the blue one with a yellow cross
      - whats on the flag of argentina
    replies:
      - The atlas shows each flag and explains its colors.
  # Ancient history
  egyptian_pyramids:
    examples:
      - how were the pyramids built
      - tell me about the pyramids
      - why did the egyptians build pyramids
      - who built the pyramids
      - why were the pyramids built
      - how long did it take to build the great pyramid
      - how did the egyptians make the pyramids
      - what were the pyramids used for
      - how tall is the great pyramid
      - how old are the pyramids of giza
    replies:
      - The pyramids were royal tombs built by large crews using ramps and sledges.
  egyptian_mummies:
    examples:
      - why did the egyptians make mummies
      - how long did mummification take
      - explain the mummification process
      - why were people mummified
      - tell me about mummies
      - what are the steps of mummification
      - did egyptians mummify cats
      - why did they wrap dead people in bandages
      - did they really pull the brain out the nose
      - how were mummies made
    replies:
      - Egyptians dried and wrapped bodies to preserve them for the afterlife.
  hieroglyphics:
    examples:
      - facts about hieroglyphics
      - how did the ancient egyptians write
      - how many hieroglyphs are there
      - why did egyptians use hieroglyphics
      - what is egyptian writing called
      - what do hieroglyphs mean
      - what is the rosetta stone
      - what were hieroglyphics used for
      - what are hyroglifics
      - who could write in hieroglyphics
    replies:
      - Hieroglyphs were Egyptian signs that stood for sounds and ideas.
  greek_gods:
    examples:
      - who was the king of the greek gods
      - what was apollo the god of
      - who is zeus
      - how many greek gods are there
      - who was hades in greek mythology
      - what is athena the goddess of
      - who is the greek godess of love
      - help with greek gods
      - which one throws lightning bolts
      - who is the greek god of war
    replies:
      - The Greeks worshipped twelve main Olympian gods, led by Zeus.
  athens_and_sparta:
    examples:
      - diffrences between sparta and athens
      - how were athens and sparta alike
      - tell me about athens and sparta
      - which greek city trained boys as soldiers at seven
      - what was ancient athens known for
      - who won between athens and sparta
      - how was sparta different from athens
      - facts about sparta and athens
      - what is the difference between athens and sparta
      - who were the spartans
    replies:
      - Athens prized learning and debate, while Sparta centered on its army.
  fall_of_rome:
    examples:
      - reasons for the fall of rome
      - did barbarians cause rome to fall
      - if rome was so strong how did it lose
      - how did rome fall
      - what year did the roman empire fall
      - where did all the romans go
      - what happened in 476
      - explain the fall of rome
      - why did the roman empier end
      - what made the western roman empire collapse
    replies:
      - Invasions, money troubles and unstable rule ended the western empire in 476.
  roman_gladiators:
    examples:
      - were there women gladiators
      - tell me about gladiators
      - how did someone become a gladiator
      - facts about roman gladiators
      - what is a gladiator
      - who were the gladiators
      - did gladiators fight to the death
      - the guys who fought lions for a crowd
      - what weapons did gladiators use
      - why did romans watch gladiator fights
    replies:
      - Gladiators were trained fighters, often enslaved, who performed in arenas.
  mesopotamia:
    examples:
      - facts about ancient mesopotamia
      - where was mesopotamia
      - why is mesopotamia called the cradle of civilization
      - help with my mesopotamia homework
      - what is mesopotamia
      - why was mesopotamia important
      - what is mesopotamea known for
      - what is a ziggurat
      - tell me about mesopotamia
      - how did people farm in mesopotamia
    replies:
      - Early cities and writing arose between the Tigris and Euphrates.
  great_wall_of_china:
    examples:
      - how long did it take to build the great wall
      - how was the great wall built
      - why was the great wall of china built
      - who built the great wall
      - what is the great wall made of
      - how many people died building the great wall
      - can you see the great wall from space
      - did the great wall work
      - that really long stone barrier in china
      - tell me about the great wall of china
    replies:
      - Chinese dynasties built the wall over centuries to guard their northern border.
  silk_road:
    examples:
      - why is it called the silk road
      - what is the silk road
      - what was the silk road
      - explain the silk road
      - when did the silk road start
      - why was the silk road important
      - how did goods get from china to rome
      - where did the silk road go
      - was the silk road a real road
      - facts about the silk road
    replies:
      - The Silk Road was a network of trade routes linking China with the Mediterranean.
  maya_civilization:
    examples:
      - why did the maya leave their cities
      - what were the maya known for
      - help with my report on the myans
      - where did the mayans live
      - did the maya have writing
      - when did the maya civilization start
      - facts about the ancient maya
      - what did the mayans eat
      - what was life like for the mayans
      - tell me about the maya civilization
    replies:
      - The Maya built cities in Central America and developed writing and calendars.
  stone_age:
    examples:
      - what was life like for early humans
      - how long did the stone age last
      - what did people wear in the stoneage
      - how did stone age people hunt
      - when did the stone age end
      - what was the stone age
      - what is the paleolithic era
      - what are hunter gatherers
      - tell me about the stone age
      - why is it called the stone age
    replies:
      - Stone Age people made stone tools and mostly hunted and gathered.
  # Civics
  branches_of_government:
    examples:
      - list the three branches and their jobs
      - what is the legislative branch
      - which branch makes the laws
      - the tree diagram of the government
      - tell me about the three branches
      - what are the branches of the goverment
      - can you explain the branches of government
      - explain the 3 branches of government
      - name the branches of government
      - what are the three branches of government
    replies:
      - The three branches are legislative, executive and judicial.
  checks_and_balances:
    examples:
      - is a veto a check and balance
      - what stops one branch from getting too powerful
      - define checks and balances
      - what is the purpose of checks and balances
      - what is the system of checks and balances
      - how do checks and balances work
      - what does checks and balances mean
      - why are checks and balances important
      - why cant the president just do whatever he wants
      - what are checks and balances
    replies:
      - Each branch has ways to limit the power of the other two.
  bill_becomes_law:
    examples:
      - what is the lawmaking process
      - steps to make a law
      - how long does it take a bill to become law
      - how do new laws get created
      - how many votes does a bill need
      - what happens to a bill in committee
      - where does a bill start
      - who signs a bill into law
      - what happens after a bill passes the house
      - how are laws made
    replies:
      - A bill passes both houses and then goes to the president to sign.
  bill_of_rights:
    examples:
      - where does it say i can stay silent
      - what does the 5th ammendment mean
      - why is the bill of rights important
      - why was the bill of rights written
      - what rights are in the bill of rights
      - explain the bill of rights
      - help me memorize the bill of rights
      - what are the first ten amendments
      - what does the bill of rights protect
      - the list of ten freedoms
    replies:
      - The Bill of Rights is the first ten amendments, which protect basic freedoms.
  us_constitution:
    examples:
      - why is the constitution important
      - what is the supreme law of the land
      - what does the constitution say
      - what is the constitution
      - whats the constitusion
      - what is the purpose of the constitution
      - what does the constitution do
      - why was the constitution created
      - explain the constitution
      - tell me about the us constitution
    replies:
      - The Constitution sets up the national government and is its highest law.
  electoral_college:
    examples:
      - what is the electoral college
      - how can someone get more votes and still lose
      - tell me about the electoral college
      - i dont understand the electoral college
      - what is the electorial college
      - how does the electoral college work
      - how do states get electoral votes
      - who are the electors
      - how many electoral votes does texas have
      - what are electoral votes
    replies:
      - States choose electors, and a candidate needs 270 of their votes.
  voting_requirements:
    examples:
      - at what age can i start voting
      - can a 16 year old vote
      - what are the requirements to vote
      - what are the qualifications for voting
      - who can vote in the us
      - how do you register to vote
      - who is allowed to vote
      - do you have to register before voting
      - what are the rules for who gets a ballot
      - how old do you have to be to vote
    replies:
      - US voters must be citizens, at least 18, and in most states registered.
  supreme_court:
    examples:
      - who picks the supreme court justices
      - what is the supreme court
      - what does the chief justice do
      - facts about the supreme court
      - can a justice be fired
      - the nine judges in black robes
      - how are supreme court justices chosen
      - how many justices are on the supreme court
      - who has the last word when a case keeps being appealed
      - what is the highest court in the us
    replies:
      - The Supreme Court's nine justices decide the highest appeals.
  president_duties:
    examples:
      - main duties of a president
      - tell me what the president is responsible for
      - what is the role of the us president
      - what does the president do
      - can the president pardon people
      - what is the presidents job
      - what are the roles of the president
      - what are the powers of the president
      - what does the presedent actually do
      - what are the duties of the president
    replies:
      - The president carries out laws, commands the military and leads foreign policy.
  become_citizen:
    examples:
      - how does someone become a citizen
      - what are the steps to citizenship
      - how do you become a us citizen
      - how do people get citizinship
      - do you have to take a test to be a citizen
      - what is the oath new americans take
      - who can apply for citizenship
      - what are the requirements for citizenship
      - are you a citizen if you are born here
      - what is on the citizenship test
    replies:
      - Eligible residents apply, pass an interview and test, and take an oath.
  why_taxes:
    examples:
      - how do taxes work
      - who pays for roads and schools
      - what are taxes used for
      - what would happen without taxes
      - why does the government collect taxes
      - who has to pay taxes
      - what is sales tax for
      - what is income tax
      - why do we pay taxes
      - explain taxes to me
    replies:
      - Taxes pay for shared services such as schools, roads and firefighters.
  local_government:
    examples:
      - what does a mayor do
      - what does the city council do
      - what is the job of the mayor
      - why is local government important
      - what is local government
      - who runs a city
      - who is in charge of fixing stuff in my town
      - what does county government do
      - what services does local government provide
      - what are the duties of a mayor
    replies:
      - Mayors and councils run local services such as parks, water and police.
  # Earth and space
  moon_phases:
    examples:
      - what is a new moon
      - what phase comes after full moon
      - what is a waxing gibbous
      - list the lunar phases
      - how do moon phases work
      - difference between waxing and waning
      - how many phases does the moon have
      - help with moon phases
      - why does the moon change shape
      - how long is the moon cycle
    replies:
      - We see different amounts of the Moon's sunlit half as it orbits.
  eclipses:
    examples:
      - explain eclipses
      - what is a lunar eclipse
      - how does a lunar eclipse work
      - why cant you look at a solar eclipse
      - what causes a solar eclipse
      - what is an eclips
      - why isnt there an eclipse every month
      - tell me about solar eclipses
      - when the moon blocks the sun whats that
      - why did it go dark in the middle of the day
    replies:
      - An eclipse happens when the Sun, Earth and Moon line up and cast a shadow.
  planet_order:
    examples:
      - tell me the planets in order from the sun
      - whats the order of the plantes
      - what are the planets in our solar system
      - name the planets in order
      - what planet comes after mars
      - planets in order please
      - what number planet is neptune
      - what order do the planets go in
      - where is saturn in the lineup
      - what are the eight planets
    replies:
      - Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune.
  why_seasons:
    examples:
      - how does earths tilt cause seasons
      - why do the seasons change
      - why do we have diffrent seasons
      - how come december is freezing and july isnt
      - would there be seasons with no tilt
      - explain the seasons
      - why are days longer in the summer
      - what causes seasons on earth
      - help me understand why there are seasons
      - what makes the seasons happen
    replies:
      - Earth's tilt changes how directly sunlight reaches each hemisphere.
  water_cycle:
    examples:
      - how does water get from the sea to the sky and back
      - where do puddles go when they dry up
      - what is the water cycle
      - what are the parts of the water cycle
      - how does the water cycle work
      - what are the steps of the water cycle
      - what is evaporation
      - where does rain come from
      - what is condensation in the water cycle
      - what comes after evaporation
    replies:
      - Water evaporates, condenses, falls and collects again.
  rock_types:
    examples:
      - what are the three types of rocks
      - what is a metamorphic rock
      - name the types of rocks
      - how do rocks form
      - explain the rock cycle
      - give me examples of each rock type
      - i found a stone with layers what group is it in
      - what is an ignious rock
      - difference between igneous and sedimentary
      - what is an igneous rock
    replies:
      - Rocks are igneous, sedimentary or metamorphic.
  volcanoes:
    examples:
      - how hot is the melted stuff that pours out
      - difference between magma and lava
      - explain volcanic eruptions
      - what is a volcano
      - what is a shield volcano
      - why do volcanoes erupt
      - what happens when a volcano erupts
      - where does lava come from
      - what is inside a volcano
      - what are the parts of a volcano
    replies:
      - Volcanoes erupt when gas-rich magma rises through the crust.
  earthquakes:
    examples:
      - what is an earthquake
      - why do earthquakes occur
      - what makes an earthquak
      - what is the epicenter
      - tell me about earthquakes
      - how do earthquakes happen
      - what is the richter scale
      - why does the ground shake sometimes
      - where do most earthquakes happen
      - what happens during an earthquake
    replies:
      - Earthquakes happen when rock suddenly slips along a fault.
  earth_layers:
    examples:
      - what are the layers of the earth
      - which layer of earth is the thickest
      - tell me about earths layers
      - if i dug straight down what would i hit
      - what are the four layers of the earht
      - name the earths layers
      - help me label the layers of the earth
      - whats at the very middle of our planet
      - whats under the crust
      - what is the mantle
    replies:
      - Earth has a crust, a mantle, an outer core and an inner core.
  cloud_types:
    examples:
      - what are the main clowd types
      - what kind of clouds are the highest
      - help with types of clouds
      - what is a cumulonimbus
      - how are clouds classified
      - what are cirrus clouds
      - thin wispy streaks in the sky what are they
      - difference between stratus and cumulus
      - what is a cumulus cloud
      - how many types of clouds are there
    replies:
      - The main cloud types are cumulus, stratus and cirrus.
  black_holes:
    examples:
      - what is left when a giant star collapses on itself
      - explain black holes
      - what happens if you fall into a black hole
      - what is an event horizon
      - how are black holes formed
      - how do black holes form
      - what is a black hole
      - whats a blackhole
      - the space thing that sucks everything in
      - how do black holes work
    replies:
      - A black hole's gravity is so strong that even light cannot escape.
  ocean_tides:
    examples:
      - how many tides are there in a day
      - what is a neap tide
      - why does the ocean have tides
      - explain ocean tides
      - how does the moon cause tides
      - why did the sea reach my sandcastle by afternoon
      - what are tides
      - tell me about tides
      - what causes high tide
      - how do tides work
    replies:
      - Tides come mostly from the Moon's gravity pulling on the oceans.
  # Art and music
  mix_colors:
    examples:
      - what happens if you mix blue and yellow
      - what two colors make orange
      - which paints make maroon
      - help with color mixing
      - how do i mix colors
      - how do i mix the secondary colors
      - how do you mix brown
      - how do you make gray with paint
      - what colors do i mix to get pink
      - what colors make purple
    replies:
      - Red and yellow make orange, blue and yellow make green, and red and blue make purple.
  perspective_drawing:
    examples:
      - help with perspective drawing
      - what is perspective drawing
      - how do i make a road look like it goes far away
      - how do i draw in perspective
      - how do you use a vanishing point
      - how do i draw a cube in perspective
      - teach me to draw perspective
      - how do i draw a room in one point perspective
      - explain perspective in art
      - steps for one point perspective
    replies:
      - Draw a horizon and run receding edges toward a vanishing point.
  pencil_shading:
    examples:
      - where do the shadows go in my sketch
      - how do i go smoothly from dark to light
      - how do you shade a face
      - what are some shading techniques
      - how do i shade a cylinder
      - how do i shade a sphere
      - tips for shading
      - how do i add shadows to my drawing
      - can you teach me pencil shading
      - my apple looks flat how do i get light and dark on it
    replies:
      - Choose a light source and build darker tones gradually away from it.
  impressionism:
    examples:
      - where did impressionism begin
      - why did critics dislike impressionism
      - what did impressionists paint
      - when did impressionism start
      - what does impressionism look like
      - what are the characteristics of impressionism
      - facts about the impressionist movement
      - what is impresionism in art
      - the blurry french paintings with water lilies
      - who were the impressionists
    replies:
      - Impressionists used quick, visible strokes to capture light.
  renaissance_art:
    examples:
      - who were the famous renaissance artists
      - when was the renaissance in art
      - who painted the sistine chapel
      - examples of renaissance art
      - what period is the mona lisa from
      - explain renaissance art
      - name some renaissance painters
      - what is renaisance art like
      - what did renaissance artists paint
      - facts about art in the renaissance
    replies:
      - Renaissance artists used realism, anatomy and perspective.
  clay_pottery:
    examples:
      - how do i make a clay pot
      - how do i stick two pieces of clay together
      - what does score and slip mean
      - why did my clay crack
      - what does a kiln do
      - how do you glaze pottery
      - how long does clay take to dry
      - why does my mug have to be baked twice
      - how thick should my clay pot be
      - what are the steps in making potery
    replies:
      - Shape the clay evenly, score and slip any joins, and let it dry before firing.
  read_music_notes:
    examples:
      - which letter is the dot in the top space
      - how do i know which note is which
      - how do i read music notes
      - what are the lines and spaces on the staff
      - what note is on the bottom line of the staff
      - how do i read bass clef
      - where is middle c on the staff
      - how to read notes for band
      - reading music notes help
      - can you teach me to read sheet music
    replies:
      - Treble lines are E, G, B, D, F and the spaces spell FACE.
  note_lengths:
    examples:
      - how many beats in a hole note
      - how many eighth notes are in a quarter note
      - what is a quarter note worth
      - how many beats does each note get
      - difference between a half note and a quarter note
      - help with note values
      - how long do i hold a half note
      - how do i count sixteenth notes
      - the ones with flags how fast are they
      - how many beats is a half note
    replies:
      - In 4/4, a whole note lasts four beats, a half two, and a quarter one.
  time_signatures:
    examples:
      - what does the top number in a time signature mean
      - what time signature is a waltz
      - how do i read a time signature
      - what is cut time
      - why is there a fraction on my sheet music
      - what does 4/4 time mean
      - the two stacked numbers at the start of the song
      - difference between 3/4 and 6/8 time
      - help with time signatures
      - what are time signatures for
    replies:
      - The top number counts beats per measure, and the bottom names the beat note.
  instrument_families:
    examples:
      - what family is the xylophone in
      - explain the families of instruments
      - what are the sections of the orchestra
      - which family is the trombone in
      - is a harp a string instrument
      - what are the instrument families
      - how are instruments grouped
      - who does the bassoon sit with
      - what instruments are woodwinds
      - name the four families of instruments
    replies:
      - The main families are strings, woodwinds, brass and percussion.
  tune_instrument:
    examples:
      - my band teacher says im flat how do i fix it
      - can i tune my viola without a tuner
      - what notes do i tune a guitar to
      - help me tune my cello
      - how do i know if my instrument is in tune
      - how often should i tune my ukulele
      - how do i tune my instrument
      - how do you tune a violin
      - my clarinet is out of tune
      - how do you tune a trumpet
    replies:
      - Play one note into a tuner and adjust slowly until it is centered.
  music_dynamics:
    examples:
      - what are dynamics in music
      - whats a cresendo in music
      - the long sideways v under the notes
      - why is there a fancy f under the staff
      - how do i know how loud to play
      - what does mf mean in music
      - help with dynamics
      - what does mezzo piano mean
      - what does piano mean in sheet music
      - what is the loudest dynamic
    replies:
      - Dynamics show volume, with piano for soft and forte for loud.
  # Computing and study skills
  binary_numbers:
    examples:
      - how do i read binary
      - why do computers use binary
      - whats with all the ones and zeros
      - how do you write 8 in binary
      - what is 1010 in binary equal to
      - what number is 11001 in binary
      - how do i convert 13 to binary
      - how do you count in binary
      - explain binary code
      - i dont understand binary
    replies:
      - Binary uses 0 and 1, with each place worth twice the one to its right.
  coding_loops:
    examples:
      - what is a loop in coding
      - how do i write a for loop
      - what is a while loop
      - difference between a for loop and a while loop
      - how do i make a loop in scratch
      - why do programmers use loops
      - how do i make my code repeat 10 times
      - how do loops work
      - how do i stop an infinite loop
      - give me an example of a loop
    replies:
      - A loop repeats a block of instructions.
  coding_variables:
    examples:
      - how do variables work in programming
      - how does my program remember a number for later
      - how do i store the score in my game
      - the labeled box that holds a value
      - how do i make a variable in python
      - how do you set a variable
      - why do we use variables in code
      - how do i create a variable in scratch
      - explain variables in coding
      - what can i name a variable
    replies:
      - A variable is a named place to store a value.
  strong_password:
    examples:
      - what is a strong password
      - give me an example of a strong password
      - what are the rules for strong passwords
      - should i use the same password for everything
      - how long should a password be
      - help me come up with a strong password
      - is my pets name safe enough to lock my account
      - do passwords need symbols
      - why do i need a strong password
      - how do i pick a login nobody can guess
    replies:
      - Use a long, unique phrase and keep it private.
  reliable_websites:
    examples:
      - what is a credible source
      - how do i tell if someone just made this article up
      - how do you evaluate a website
      - how to check if a source is reliable
      - i read it online but how do i know its true
      - how do i know if a website is reliable
      - what websites are good for research
      - are .org websites reliable
      - where can i find trustworthy sources
      - how do i find reliable sources
    replies:
      - Check the author, the date, the evidence and whether other sources agree.
  make_slideshow:
    examples:
      - how do you add a new slide
      - i need something to show on the projector for my project
      - how do i put a picture in google slides
      - how do i change the background on my slides
      - how do i add animations in powerpoint
      - what goes on the title slide
      - help me make a slide presentation
      - how to make a presentation in google slides
      - how do i make a slideshow
      - how many slides should i have
    replies:
      - Keep each slide to one idea, with few words and a clear picture.
  spreadsheet_formulas:
    examples:
      - what is the formula to total a row
      - how do i add up a column in excel
      - do formulas start with an equals sign
      - how do i multiply two cells
      - how do spreadsheet formulas work
      - how do i do formulas in google sheets
      - i want b2 plus b3 to show up in b4
      - can the boxes do the math for me
      - how do you use sum in google sheets
      - how do i copy a formula down a column
    replies:
      - Start with an equals sign, such as =SUM(A1:A10).
  typing_speed:
    examples:
      - tips for typing faster
      - which finger hits the b key
      - im so slow on the keyboard
      - how do i make fewer typing mistakes
      - what is the home row
      - help me learn to type
      - how to type fastr
      - best way to learn typing
      - how do i practice typing
      - how do i type without looking
    replies:
      - Keep your fingers on the home row and practice for accuracy first.
  take_notes:
    examples:
      - should i take notes by hand
      - my notes are a mess
      - what are some note taking methods
      - how to take notes faster
      - the teacher talks too fast for me to write it all down
      - how do i organize my notes
      - how do you take notse
      - what should i write in my notes
      - how can i take better notes
      - how do i take notes on a video
    replies:
      - Write key ideas in your own words under clear headings.
  study_for_test:
    examples:
      - i need test study tips
      - how do i get all this in my head by monday
      - is cramming a good way to study
      - help me study for my quiz
      - how do i prepare for a math test
      - how long should i study for a test
      - i have a science test tomorrow how should i study
      - how to studdy for a test
      - how do you study for finals
      - tips for studying for exams
    replies:
      - Quiz yourself in short rounds spread over several days.
  stop_procrastinating:
    examples:
      - how do i get motivated to do homework
      - how can i focus on my homework
      - tips to stop procrastinating
      - i keep saying ill do it later
      - ways to avoid procrastination
      - i cant get started on my work
      - how do i quit procrastanating
      - i procrastinate too much
      - i cant concentrate on my homework
      - i always wait until the last minute
    replies:
      - Put distractions away and start with one five-minute task.
  homework_schedule:
    examples:
      - tips for time management
      - how do i balance homework and activities
      - how do you make a homework plan
      - how do i keep track of my assignments
      - i have soccer and three things due how do i fit it all
      - i need a homework schedual
      - there arent enough hours for all my assignments
      - i keep forgetting due dates
      - how do i plan out my week
      - help me plan my homework for the week
    replies:
      - List what is due and give each task a time in your planner.
