# Common words that only one of the bundled languages has, by which text in the wrong one is known.
%format 1

%set name-nl : Dutch
%set words-nl : de het een en ik jij je hij zij ze wij jullie niet geen van dat dit deze op te voor
%set words-nl : zijn ben bent heb hebt heeft hebben er maar ook aan naar bij uit wat wie waarom
%set words-nl : kan wil zal moet wordt nog nooit niets niemand mijn jouw haar hun als om zo hier

%set name-en : English
%set words-en : the and to you that it not with this are for he she they have has i do does did don't
%set words-en : doesn't didn't can't isn't won't it's i'm can will would be been no never nothing
%set words-en : nobody my your his their there here from what who why know but at on by an a any
