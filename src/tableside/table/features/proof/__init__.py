"""Who a browser really is. Say-so gives back a seat; only proof opens what is private."""
