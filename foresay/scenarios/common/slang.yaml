# Texting forms, and words typed without their apostrophe.
slang:
  u: you
  urs: yours
  urself: yourself
  yu: you
  yuo: you
  r: are
  ru: are you
  "y": why
  yall: you all
  wat: what
  wut: what
  wht: what
  waht: what
  whut: what
  wats: what is
  wuts: what is
  whats: what is
  wheres: where is
  whos: who is
  hows: how is
  whens: when is
  whys: why is
  thats: that is
  theres: there is
  heres: here is
  whatre: what are
  wher: where
  whr: where
  wen: when
  wich: which
  hes: he is
  shes: she is
  im: i am
  ive: i have
  youre: you are
  youve: you have
  youll: you will
  youd: you would
  theyre: they are
  theyve: they have
  theyll: they will
  theyd: they would
  weve: we have
  itll: it will
  thatll: that will
  dont: do not
  dnt: do not
  doesnt: does not
  dosent: does not
  dosnt: does not
  didnt: did not
  cant: can not
  wont: will not
  isnt: is not
  arent: are not
  wasnt: was not
  werent: were not
  hasnt: has not
  havent: have not
  hadnt: had not
  couldnt: could not
  shouldnt: should not
  wouldnt: would not
  aint: is not
  couldve: could have
  shouldve: should have
  wouldve: would have
  gonna: going to
  wanna: want to
  gotta: got to
  hafta: have to
  tryna: trying to
  finna: going to
  imma: i am going to
  ima: i am going to
  gimme: give me
  lemme: let me
  dunno: do not know
  kinda: kind of
  sorta: sort of
  outta: out of
  whatcha: what are you
  cmon: come on
  idk: i do not know
  idek: i do not even know
  idc: i do not care
  idgi: i do not get it
  ik: i know
  ikr: i know right
  wdym: what do you mean
  wym: what do you mean
  wyd: what are you doing
  hru: how are you
  hbu: how about you
  wbu: what about you
  wsg: what is good
  wassup: what is up
  nvm: never mind
  jk: just kidding
  btw: by the way
  tbh: to be honest
  ngl: not going to lie
  imo: in my opinion
  fr: for real
  rn: right now
  irl: in real life
  omg: oh my god
  istg: i swear to god
  ofc: of course
  asap: as soon as possible
  brb: be right back
  gtg: got to go
  g2g: got to go
  ttyl: talk to you later
  cya: see you
  ty: thank you
  tysm: thank you so much
  tyvm: thank you very much
  thx: thanks
  thnx: thanks
  thanx: thanks
  np: no problem
  pls: please
  plz: please
  plez: please
  sry: sorry
  srry: sorry
  soz: sorry
  ily: i love you
  k: ok
  kk: ok
  okie: ok
  alr: all right
  aight: all right
  ight: all right
  yup: "yes"
  yep: "yes"
  yeh: "yes"
  nah: "no"
  bc: because
  bcuz: because
  cuz: because
  coz: because
  becuz: because
  abt: about
  tho: though
  thru: through
  rly: really
  rlly: really
  srsly: seriously
  prolly: probably
  probs: probably
  obv: obviously
  ppl: people
  sum1: someone
  some1: someone
  any1: anyone
  no1: no one
  noone: no one
  every1: everyone
  smth: something
  sth: something
  sumthing: something
  somethin: something
  nothin: nothing
  nuthin: nothing
  anythin: anything
  doin: doing
  goin: going
  talkin: talking
  "2day": today
  "2morrow": tomorrow
  tmrw: tomorrow
  tmr: tomorrow
  "2nite": tonight
  tonite: tonight
  b4: before
  l8r: later
  gr8: great
  w8: wait
  h8: hate
  wth: what the heck
  wuz: was
  wud: would
  shud: should
  shld: should
  cld: could
  cn: can
  hav: have
  hv: have
  dat: that
  dis: this
  teh: the
  da: the
  kno: know
  nxt: next
  agn: again
  hlp: help
  halp: help
  luv: love
  gud: good
  alot: a lot
  enuf: enough
  skool: school
  msg: message
  bff: best friend
  bf: boyfriend
  gf: girlfriend
  stfu: shut up
  kms: kill myself
  kys: kill yourself
  unalive: kill
  unalived: killed
  unaliving: killing
  sewerslide: suicide
  myslef: myself
  selfharm: self harm
