"""Every HTTP body and WebSocket frame. The client's types are generated from these models."""
