"""What a browser or a chat app sees: pages, the <mash-game> element, cards and oEmbed."""
