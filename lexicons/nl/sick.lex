%format 1
