"""Every sentence that needs no Qt, and the translating of them."""
